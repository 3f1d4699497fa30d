// The new-table form: choose a mission, a team and house tables, bundled or one's own.

import { toast } from "/static/js/dialogs.js";
import { button, fill, html, select } from "/static/js/dom.js";
import {
  catalog,
  keys,
  listDocuments,
  loadDocuments,
  localize,
  request,
  say,
} from "./workshop/store.js";

const BLANK = "blank";
const OWN = "own:";

/** @param {{game: object, options: object, seating: object, lead: Element}} form */
export async function mount({ game, options, seating, lead }) {
  document.head.append(
    html("link", { rel: "stylesheet", href: new URL("workshop/setup.css", import.meta.url) }),
  );
  options.hide("gm", "mission", "team", "tables");
  options.workshopKey = keys[0];
  const [{ documents }, characters, tables] = await Promise.all([
    listDocuments(),
    loadDocuments("character"),
    loadDocuments("tables"),
  ]);
  const own = documents.filter(({ kind }) => kind === "mission");
  const about = html("small");
  const keepPerson = personAsMaster(options, seating);
  const tablesList = tablesMenu(options, tables);

  const choose = async (name) => {
    list.value = name.startsWith(OWN) ? name.split("/")[0] : name;
    const bundled = catalog.missions[name.split("/")[0]];
    const mission = bundled ?? (await ownMission(name.slice(OWN.length)));
    const open = mission.scenes.some((scene) => scene.objectives?.length === 0);
    about.textContent = [localize(mission.summary), open && say("setup.person")]
      .filter(Boolean)
      .join(" ");
    options.values.gm = open ? "person" : game.defaults.gm;
    keepPerson();
    tablesList.fit(mission.scenes.flatMap((scene) => scene.npcs ?? []).map(({ kind }) => kind));
    options.set({ mission: bundled ? name : mission });
  };
  const option = (value, label) => html("option", { value }, label);
  const group = (key, items) => items.length > 0 && html("optgroup", { label: say(key) }, items);
  const names = game.schema.properties.mission.choices;
  const bundled = (fits) =>
    names.filter(fits).map((name) => option(name, game.words[`choice.${name}`]));
  const list = html(
    "select",
    { name: "mission", onchange: () => choose(list.value).catch(toast) },
    group(
      "setup.own",
      own.map(({ id, title }) => option(OWN + id, localize(title))),
    ),
    group(
      "setup.battlegrounds",
      bundled((name) => name.includes("/") || name === BLANK),
    ),
    group(
      "setup.missions",
      bundled((name) => !name.includes("/") && name !== BLANK),
    ),
  );
  const shortcuts = html(
    "div",
    { class: "punch-chips" },
    button(game.words[`choice.${BLANK}`], () => choose(BLANK), { "data-blank": true }),
    html("a", { href: `/workshop/${game.name}` }, say("setup.workshop")),
  );
  lead.append(
    html("label", { class: "punch-choice" }, game.words["option.mission.label"], list, about),
    shortcuts,
    teamChips(game, options, characters, tablesList),
    tables.length > 0 ? tablesList.element : "",
  );
  const wanted = new URLSearchParams(location.hash.slice(1)).get("mission");
  const isMine = own.some(({ id }) => id === wanted?.split("/")[0]);
  await choose(isMine ? OWN + wanted : catalog.usual_mission);
}

/** @param {string} name A document's id, then perhaps `/` and a Battleground to play alone. */
async function ownMission(name) {
  const [id, part] = name.split("/");
  const { content } = await request("GET", `/documents/${id}`);
  const scene = content.scenes.find((each) => each.id === part);
  if (!scene) return content;
  return { ...content, title: scene.title, scenes: [{ ...scene, on_win: "won", on_loss: "lost" }] };
}

/** Keep a person in the GM's seat when one is required: a bot needs objectives to run a scene. */
function personAsMaster(options, seating) {
  const keep = () => {
    if (options.values.gm !== "person" || /^(human|open)$/.test(seating.occupants[0])) return;
    seating.occupants[0] = "human";
    if (seating.seatings) seating.setSeatings(seating.seatings);
  };
  const { changed } = seating;
  seating.changed = () => {
    keep();
    changed();
  };
  return keep;
}

/** `fit(names)` switches to house tables that define these NPC kinds and weapons, if needed. */
function tablesMenu(options, tables) {
  const all = [catalog.tables, ...tables.map((each) => each.content)];
  const choices = all.map(({ name }, n) => [n, localize(name) || say("untitled")]);
  const onchange = () => options.set({ tables: all[list.value] });
  const list = select(choices, 0, { name: "tables", onchange });
  const fit = (names) => {
    const has = ({ kinds, weapons }) => names.every((name) => name in kinds || name in weapons);
    if (has(all[list.value]) || !all.some(has)) return;
    list.value = all.findIndex(has);
    options.values.tables = all[list.value];
  };
  return { fit, element: html("label", { class: "option" }, say("kind.tables"), list) };
}

function teamChips(game, options, characters, tablesList) {
  const sheets = [...characters.map((each) => each.content), ...Object.values(catalog.contractors)];
  const usual = game.defaults.team.map(({ name }) => sheets.findLast((each) => each.name === name));
  const team = new Set(usual);
  const chips = html("div", { class: "punch-chips" });
  const chip = (sheet, n) => {
    const toggle = () => {
      if (!team.delete(sheet)) team.add(sheet);
      tablesList.fit([...team].flatMap(({ weapons }) => weapons));
      options.set({ team: [...team] });
      draw();
      chips.children[n].focus();
    };
    const disabled = team.size === (team.has(sheet) ? 1 : catalog.most.contractors);
    const state = {
      "aria-pressed": String(team.has(sheet)),
      title: localize(sheet.role),
      disabled,
    };
    return button(n < characters.length ? say("setup.yours", sheet) : sheet.name, toggle, state);
  };
  const draw = () => fill(chips, sheets.map(chip));
  const [label, help] = ["label", "help"].map((part) => game.words[`option.team.${part}`]);
  const group = { class: "punch-choice", role: "group", "aria-label": label };
  return html("div", group, label, draw(), html("small", {}, help));
}
