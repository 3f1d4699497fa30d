// The new-table form. Its defaults make a game, so the second click starts one.

import { call } from "../api.js";
import { openDialog } from "../dialogs.js";
import { button, html } from "../dom.js";
import { keepSettings, openTable, settings } from "../memory.js";
import { lang, say } from "../words.js";
import { OptionForm } from "./option-form.js";
import { Seating } from "./seating.js";

const WATCHING_PACE = 1.2;

function tick(name) {
  const box = html("input", { type: "checkbox", name });
  const text = html("span", {}, say(`setup.${name}`), html("small", {}, say(`setup.${name}_help`)));
  return [box, html("label", { class: "option" }, text, box)];
}

/** @param {object} game Its card. @param {"play" | "friends" | "watch"} intent */
export async function openSetup(game, intent) {
  const problem = html("p", { class: "problem", role: "alert" });
  const name = html("input", { name: "nickname", maxlength: 24, value: settings.name });
  const nameRow = html("label", { class: "option" }, say("setup.nickname"), name);
  const [byLot, lotRow] = tick("lot");
  const [practice, practiceRow] = tick("practice");
  const seating = new Seating(game, intent, () => {
    const people = seating.sitters.filter((sitter) => !sitter.startsWith("bot:"));
    practiceRow.hidden = people.join() !== "human";
    nameRow.hidden = !people.includes("open") || !people.includes("human");
  });

  let latest;
  const reseat = async () => {
    const asked = call("POST", `/api/games/${game.name}/seatings`, { body: options.chosen() });
    latest = asked;
    try {
      const seatings = await asked;
      if (latest !== asked) return;
      seating.offer(seatings);
      problem.textContent = "";
    } catch (fault) {
      problem.textContent = fault.message;
    }
  };
  const options = new OptionForm(game, reseat);

  const start = async (event) => {
    event.preventDefault();
    event.submitter.disabled = true;
    try {
      await latest;
      const seats = byLot.checked ? seating.byLot() : seating.sitters;
      const nickname = nameRow.hidden ? "" : name.value.trim();
      if (nickname) keepSettings({ name: nickname });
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
      openTable(id, { game: game.name, tokens: tokens.filter(Boolean), host, invitations });
      dialog.close();
    } catch (fault) {
      problem.textContent = fault.message;
      event.submitter.disabled = false;
    }
  };

  // What is played comes before who plays it.
  const lead = html("div", {}, "mode" in game.schema.properties && options.row("mode"));
  options.hide("mode");
  if (game.setup) await (await import(game.setup)).mount({ game, options, seating, lead });
  await reseat();
  const summary = html("summary", {}, say("setup.options"));
  const form = html(
    "form",
    { class: "setup", onsubmit: start },
    lead,
    seating.element,
    nameRow,
    html("details", {}, summary, lotRow, practiceRow, options.element),
    problem,
    html(
      "div",
      { class: "buttons" },
      button(say("setup.turn"), () => seating.turn()),
      html("button", { class: "primary", autofocus: true }, say(`setup.start_${intent}`)),
    ),
  );
  const dialog = openDialog(game.title, form);
  const cover = html("img", { src: `/games/${game.name}/cover.svg?lang=${lang}`, alt: "" });
  dialog.querySelector("h2").prepend(cover);
}
