// The coach's hint: the best few moves, marked on the board.

import { ask, toast } from "../dialogs.js";
import { button, byId, fill, html, iconButton } from "../dom.js";
import { lang, say } from "../words.js";
import { dock } from "./dock.js";

/** Not numbers, which coins, squares and bids have too. */
const LETTERS = "ABCDEFGHIJ";
const SMALL_PX = 60;

/** An estimate is not good to a tenth of a point. */
const percent = (chance, exact) =>
  chance.toLocaleString(lang, { style: "percent", maximumFractionDigits: exact ? 1 : 0 });

/** @param {import("./table.js").Table} table */
export function mountHint(table) {
  const panel = html("section", {
    class: "hint sheet",
    "aria-label": say("hint.title"),
    hidden: true,
  });
  const flags = html("div", { class: "flags", "aria-hidden": "true" });
  byId("stage").append(flags);
  dock(panel, byId("stage"));
  let shownFor = null;

  const close = () => {
    shownFor = null;
    panel.hidden = true;
    fill(flags);
    point(null);
  };
  const targets = (name) => [
    ...table.stage.board.querySelectorAll(`[data-target="${CSS.escape(name)}"]`),
  ];
  const point = (advice) => {
    for (const element of table.stage.board.querySelectorAll(".advised"))
      element.classList.remove("advised");
    for (const element of advice?.picks.flatMap(targets) ?? []) element.classList.add("advised");
    table.gestures.point(advice);
  };
  /** Each letter sits on what is picked last, and follows it when a map is panned. */
  const pin = (advice) => {
    if (panel.hidden) return;
    const taken = new Map();
    advice.forEach(({ move, picks }, index) => {
      const candidates = picks.length
        ? targets(picks.at(-1))
        : document.querySelectorAll(`.offers [data-move="${CSS.escape(move)}"]`);
      const element = [...candidates].find((each) => each.getClientRects().length);
      const flag = flags.children[index];
      if (!flag) return;
      flag.hidden = !element;
      if (!element) return;
      const { x, y, width, height } = element.getBoundingClientRect();
      // On a small cell, it must leave the cell's own number in sight.
      const top = height < SMALL_PX ? y - 10 : y;
      taken.set(element, (taken.get(element) ?? -1) + 1);
      flag.style.translate = `${x + width / 2 - 9 + 18 * taken.get(element)}px ${top}px`;
    });
    requestAnimationFrame(() => pin(advice));
  };
  const row = (advice, index, exact) =>
    button(
      [
        html("span", { class: "flag" }, LETTERS[index]),
        html("span", {}, advice.label, html("small", {}, advice.reason)),
        advice.chance !== null && html("b", {}, percent(advice.chance, exact)),
      ],
      ({ currentTarget }) => table.gestures.play(advice, currentTarget.getBoundingClientRect()),
      {
        "data-advice": advice.move,
        onpointerenter: () => point(advice),
        onfocus: () => point(advice),
      },
    );

  const show = ({ advice, exact, decision }) => {
    if (decision !== table.gestures.decision) return;
    shownFor = decision;
    const scored = advice[0].chance !== null;
    const standing = say(scored ? `hint.${exact ? "exact" : "estimate"}` : "hint.ranked");
    const closer = iconButton("close", say("ui.close"), close, { class: "tool close" });
    fill(
      panel,
      html("p", {}, standing),
      advice.map((each, index) => row(each, index, exact)),
      closer,
    ).hidden = false;
    fill(
      flags,
      advice.map((_, index) => html("span", { class: "flag" }, LETTERS[index])),
    );
    // Over the board, it covers the half that the best move is not in.
    const best = advice[0].picks.flatMap(targets).at(-1)?.getBoundingClientRect();
    const stage = byId("stage").getBoundingClientRect();
    panel.classList.toggle("high", Boolean(best) && best.y > stage.y + stage.height / 2);
    pin(advice);
    panel.querySelector("button").focus();
  };

  const agree = async () => {
    if (table.body.hints.agreed.includes(table.body.seat)) return toast(say("hint.waiting"));
    if (!(await ask(say("hint.agreement"), say("hint.agree")))) return;
    for (const link of table.links) await table.command("hints on", link);
  };

  byId("hint").addEventListener("click", async ({ currentTarget: asker }) => {
    if (!table.body.hints.allowed) return agree();
    if (shownFor) return close();
    asker.ariaBusy = true;
    await table.link.request("GET", "/hint").then(show, toast);
    asker.ariaBusy = false;
  });
  table.addEventListener("asked", () => {
    const { seat, status, hints } = table.body;
    byId("hint").hidden = seat === null || status !== "playing";
    byId("hint").disabled = hints.allowed && !table.gestures.decision;
    if (shownFor && shownFor !== table.gestures.decision) close();
  });
  panel.addEventListener("keydown", ({ key }) => key === "Escape" && close());
}
