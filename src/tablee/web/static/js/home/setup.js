// The new-table form. Its defaults are valid, so a game starts in two clicks.

import { assetUrl, coverUrl, isSite } from "../addresses.js";
import { call } from "../api.js";
import { openDialog } from "../dialogs.js";
import { button, html } from "../dom.js";
import { allOf, say } from "../i18n.js";
import { saveSettings, settings } from "../local-storage.js";
import { openTable } from "../navigation.js";
import { whileMounted } from "../page-lifetime.js";
import { serverNote } from "../server-note.js";
import { OptionForm } from "./option-form.js";
import { Seating } from "./seating.js";
import { VariantPicker } from "./variant-picker.js";

const WATCHING_PACE = 1.2;

/** Of several clicks made while the form loads, only the last opens one. */
let latestForm = 0;

function checkboxRow(name) {
  const box = html("input", { type: "checkbox", name });
  const text = html("span", {}, say(`setup.${name}`), html("small", {}, say(`setup.${name}_help`)));
  return [box, html("label", { class: "option" }, text, box)];
}

/**
 * @param {object} game Its card.
 * @param {"play" | "friends" | "watch"} intent
 * @param {string | null} variant The one to start from.
 */
export async function openSetup(game, intent, variant = null) {
  const number = ++latestForm;
  const problem = html("p", { class: "problem", role: "alert" });
  const notice = html("p", { class: "consequences", role: "status" });
  const name = html("input", { name: "nickname", maxlength: 24, value: settings.name });
  const nameRow = html("label", { class: "option" }, say("setup.nickname"), name);
  const [shuffled, shuffleRow] = checkboxRow("lot");
  const [practice, practiceRow] = checkboxRow("practice");
  const seating = new Seating(game, intent, () => {
    const people = seating.occupants.filter((occupant) => !occupant.startsWith("bot:"));
    practiceRow.hidden = people.join() !== "human";
    nameRow.hidden = !people.includes("open") || !people.includes("human");
    if (seating.current) showConsequences(seating.current);
  });
  const showConsequences = ({ brought, variants }) => {
    options.bring(brought);
    picker.show(variants);
    const names = allOf(brought.map((option) => options.label(option)));
    notice.textContent = brought.length ? say("setup.brings", { names }) : "";
  };

  let latest;
  let justChosen = null;
  const refreshSeatings = async () => {
    const asked = call("POST", `/api/games/${game.name}/seatings`, { body: options.chosen() });
    latest = asked;
    try {
      const seatings = await asked;
      if (latest !== asked) return;
      const before = seating.current?.seats.length;
      seating.setSeatings(seatings, justChosen);
      if (before && before !== seating.count)
        notice.prepend(say("setup.recounted", { before, n: seating.count }), " ");
      problem.textContent = "";
    } catch (error) {
      if (latest !== asked) return;
      showConsequences({ brought: [], variants: justChosen ? [justChosen] : [] });
      problem.textContent = error.message;
    }
    justChosen = null;
  };
  const options = new OptionForm(game, refreshSeatings);
  const picker = new VariantPicker(game, ({ id, options: values }) => {
    justChosen = id;
    options.set(values);
  });
  Object.assign(options.values, game.variants.find(({ id }) => id === variant)?.options);

  const start = async (event) => {
    event.preventDefault();
    event.submitter.disabled = true;
    try {
      await latest;
      const seats = shuffled.checked ? seating.shuffled() : seating.occupants;
      const nickname = nameRow.hidden ? "" : name.value.trim();
      if (nickname) saveSettings({ name: nickname });
      const body = {
        game: game.name,
        options: options.chosen(),
        seats,
        names: seats.map((_, seat) => (seat === seats.indexOf("human") && nickname) || null),
        pace: WATCHING_PACE * settings.pace,
        practice: practice.checked && !practiceRow.hidden,
      };
      const request = { body, token: options.workshopKey };
      const { id, tokens, host, invitations } = await call("POST", "/api/tables", request);
      await openTable(id, { game: game.name, tokens: tokens.filter(Boolean), host, invitations });
      dialog.close();
    } catch (error) {
      problem.textContent = error.message;
      event.submitter.disabled = false;
    }
  };

  // The mode and the mission go above the seats, because they decide which seats there are.
  const lead = html("div", {}, "mode" in game.schema.properties && options.row("mode"));
  options.hide("mode");
  // On the site this waits for Python's download. An import that failed offline is never retried.
  if (isSite && game.setup) await call("GET", `/api/games/${game.name}/files`);
  const module = game.setup && (await whileMounted(import(assetUrl(game.setup))));
  await module?.mount({ game, options, seating, lead });
  await refreshSeatings();
  if (number !== latestForm) return;
  const summary = html("summary", {}, say("setup.options"));
  const buttons = html(
    "div",
    { class: "buttons" },
    button(say("setup.turn"), () => seating.rotate()),
    html("button", { class: "primary", autofocus: true }, say(`setup.start_${intent}`)),
  );
  const form = html(
    "form",
    { class: "setup", onsubmit: start },
    picker.element,
    lead,
    seating.element,
    nameRow,
    isSite && intent === "friends" && serverNote(),
    html("details", {}, summary, shuffleRow, practiceRow, options.element),
    html("div", { class: "foot" }, notice, problem, buttons),
  );
  const dialog = openDialog(game.title, form);
  const cover = html("img", { src: coverUrl(game.name), alt: "" });
  dialog.querySelector("h2").prepend(cover);
}
