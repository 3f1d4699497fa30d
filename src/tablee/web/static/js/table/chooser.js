// A small menu beside a piece, for moves that share a gesture: which one, how many, or really?

import { button, html, iconButton } from "../dom.js";
import { say } from "../words.js";
import { placeBeside } from "./beside.js";
import { hideTip } from "./tips.js";

/** @typedef {{play(offer: object): void, point(offer: object | null): void, cancel(): void}} Hand */

/** @param {object[]} offers @param {object[]} refusals @param {DOMRect} anchor @param {Hand} hand */
export function openChooser(offers, refusals, anchor, hand) {
  const counted = offers.filter((offer) => offer.amount !== undefined);
  const groups = [...new Set(counted.map((offer) => offer.group))];
  return openBeside(
    anchor,
    { role: "dialog", "aria-label": say("move.choose") },
    groups.map((group) =>
      counter(
        counted.filter((offer) => offer.group === group),
        hand,
      ),
    ),
    offers.filter((offer) => offer.amount === undefined).map((offer) => choice(offer, hand)),
    refusals.map(({ label, reason }) =>
      html("p", { class: "choice unavailable" }, label, html("small", {}, reason)),
    ),
    button(say("ui.cancel"), hand.cancel, { class: "quiet" }),
  );
}

/** A last question before a move, with the board left in sight. @param {Hand} hand */
export function openWarning(offer, anchor, hand) {
  return openBeside(
    anchor,
    { role: "alertdialog", "aria-label": offer.warning },
    html("p", { class: "warning" }, offer.warning),
    button(say("ui.cancel"), hand.cancel),
    button(offer.label, () => hand.play(offer), { class: "primary", "data-answer": "yes" }),
  );
}

function openBeside(anchor, attributes, ...content) {
  const chooser = html("div", { class: "chooser sheet", ...attributes }, content);
  hideTip();
  document.body.append(chooser);
  placeBeside(chooser, anchor, false);
  (chooser.querySelector("[data-move]") ?? chooser.querySelector("button")).focus();
  return chooser;
}

function choice(offer, hand) {
  return button([offer.label, html("small", {}, offer.preview)], () => hand.play(offer), {
    class: offer.primary || offer.confirm ? "choice primary" : "choice",
    "data-move": offer.move,
    onpointerenter: () => hand.point(offer),
    onfocus: () => hand.point(offer),
  });
}

/** It opens on the primary offer, or else on the least amount. */
function counter(unsorted, hand) {
  const offers = [...unsorted].sort((one, other) => one.amount - other.amount);
  let index = Math.max(
    0,
    offers.findIndex((offer) => offer.primary),
  );
  const amount = html("output");
  const preview = html("small", { "aria-live": "polite" });
  const go = button("", () => hand.play(offers[index]), { class: "primary" });
  const step = (by) => {
    index = Math.min(Math.max(index + by, 0), offers.length - 1);
    const offer = offers[index];
    amount.textContent = offer.amount;
    preview.textContent = offer.preview ?? "";
    go.textContent = offer.label;
    go.dataset.move = offer.move;
    fewer.ariaDisabled = index === 0;
    more.ariaDisabled = index === offers.length - 1;
    hand.point(offer);
  };
  const fewer = iconButton("minus", say("move.fewer"), () => step(-1), { "data-step": -1 });
  const more = iconButton("plus", say("move.more"), () => step(1), { "data-step": 1 });
  const onkeydown = (event) => {
    const by = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 }[event.key];
    if (!by) return;
    event.preventDefault();
    step(by);
  };
  step(0);
  const dial = offers.length > 1 && html("div", { class: "dial" }, fewer, amount, more);
  return html(
    "div",
    { class: "counter", "data-group": offers[0].group ?? "", onkeydown },
    dial,
    preview,
    go,
  );
}
