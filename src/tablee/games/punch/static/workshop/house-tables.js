// The editor of house tables: weapons, kinds of NPC, and the rules' adjustable numbers.

import { html } from "/static/js/dom.js";
import * as field from "./fields.js";
import { npcToken } from "./plan-drawing.js";
import { catalog, freeId, localize, say, withDefaults } from "./store.js";
import { gun, token } from "./thumbnails.js";

const {
  addButton,
  captioned,
  chips,
  columns,
  collapsible,
  menu,
  namedChoices,
  number,
  row,
  text,
  checkbox,
  translatedChoices,
} = field;
const RANKS = ["extra", "veteran", "leader"];
const MOST = 100;

const difficulties = () => translatedChoices(catalog.difficulties, "difficulty");

export const tablesEditor = (draft) => ({ draw: () => form(draft.content) });

function form(tables) {
  const { weapons, kinds, numbers } = tables;
  const add = (part, table, fields) => {
    const made = () => {
      const id = freeId(
        part,
        Object.keys(table).map((id) => ({ id })),
      );
      table[id] = withDefaults(part, { name: say(`new.${part}`), ...fields });
      field.expand(`${part}.${id}`);
    };
    return addButton(part, made, Object.keys(table).length >= MOST);
  };
  const houseNumber = (name) => {
    const { minimum, maximum, type } = catalog.numbers[name];
    const step = type === "integer" ? 1 : "any";
    const control =
      type === "string"
        ? menu(numbers, name, difficulties())
        : number(numbers, name, minimum, maximum, { step });
    return row(`numbers.${name}`, control);
  };
  return html(
    "div",
    { class: "form" },
    row("name", text(tables, "name", { optional: true })),
    html("h2", {}, say("tables.weapons")),
    Object.keys(weapons).map((id) => weapon(tables, id)),
    add("weapon", weapons, { damage: 2, ranges: { contact: "standard", short: "standard" } }),
    html("h2", {}, say("tables.kinds")),
    Object.keys(kinds).map((id) => kind(tables, id)),
    add("kind", kinds, {}),
    html("h2", {}, say("tables.numbers")),
    html("div", { class: "numbers" }, Object.keys(numbers).map(houseNumber)),
  );
}

/** A menu for one key of an object that leaves out what is not set. */
function sparse(owner, key, choices, unset) {
  const after = () => owner[key] === null && delete owner[key];
  return menu(owner, key, [[null, say(unset)], ...choices], { after });
}

function weapon({ weapons, kinds }, id) {
  const it = weapons[id];
  const levels = [0, 1, 2, 3, 4].map((level) => [level, `${level}`]);
  const band = (name) =>
    html(
      "div",
      {},
      row("band", sparse(it.ranges, name, difficulties(), "tables.out"), {
        name: say(`band.${name}`),
      }),
      it.ranges[name] && row("damage", sparse(it.damage_at, name, levels, "tables.usual")),
    );
  const reach = catalog.bands
    .filter((name) => it.ranges[name])
    .map((name) => `${say(`band.${name}`)}\u00a0${catalog.needs[it.ranges[name]]}`);
  const remove = () => {
    delete weapons[id];
    for (const each of Object.values(kinds)) each.weapons = each.weapons.filter((w) => w !== id);
  };
  return collapsible(
    `weapon.${id}`,
    captioned(gun(id), localize(it.name), [say("tables.damage", it), ...reach].join(" · ")),
    row("name", text(it, "name")),
    columns(
      row("damage", menu(it, "damage", levels)),
      row("tag", menu(it, "tag", translatedChoices(catalog.tags, "tag"))),
    ),
    html("div", { class: "bands" }, catalog.bands.map(band)),
    columns(row("silent", checkbox(it, "silent")), row("automatic", checkbox(it, "automatic"))),
    columns(
      row("blast", number(it, "blast", 0, 1000, { step: "any" })),
      row("carried", number(it, "carried", 0, 20)),
    ),
    field.editButton(say("delete"), remove, { disabled: id === "hands" }),
  );
}

function kind({ weapons, kinds }, id) {
  const it = kinds[id];
  const about = [
    say(`rank.${it.rank}`),
    ...it.weapons.map((each) => localize(weapons[each]?.name)),
  ];
  return collapsible(
    `kind.${id}`,
    captioned(token(npcToken({ kind: id })), localize(it.name), about.join(" · ")),
    columns(
      row("name", text(it, "name")),
      row("rank", menu(it, "rank", translatedChoices(RANKS, "rank"))),
    ),
    row("weapons", chips(it, "weapons", namedChoices(weapons), { most: 4 })),
    row("armour", checkbox(it, "armour")),
    field.editButton(say("delete"), () => delete kinds[id], {
      disabled: Object.keys(kinds).length < 2,
    }),
  );
}
