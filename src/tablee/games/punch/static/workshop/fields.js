// Form controls, each bound to one field of an object. They tell the editor by the event `edited`.

import { button, html, icon, select } from "/static/js/dom.js";
import { lang } from "/static/js/i18n.js";
import { read, say, supplies } from "./store.js";

const opened = new Set();

/** @param {Element} element @param {boolean} redraw Whether the form's shape may have changed. */
export function tell(element, redraw = false) {
  element.dispatchEvent(new CustomEvent("edited", { bubbles: true, detail: { redraw } }));
}

/** `key` names its words: `field.KEY`, and `help.KEY` if there is one. */
export function row(key, control, values) {
  const help = `help.${key}` in supplies.words && html("small", {}, say(`help.${key}`));
  const single = control.matches("input, select, textarea");
  const title = html("span", {}, say(`field.${key}`, values), help);
  const kind = control.matches("[type=checkbox], [type=number]") ? "field short" : "field";
  const group = single ? {} : { role: "group", "aria-label": say(`field.${key}`, values) };
  return html(
    single ? "label" : "div",
    { class: kind, "data-field": key, ...group },
    title,
    control,
  );
}

/** A text in several languages keeps the others. An `optional` one that is emptied is null. */
export function text(owner, field, { lines, optional, ...more } = {}) {
  const oninput = ({ target }) => {
    const old = owner[field];
    const written =
      old && typeof old === "object" ? { ...old, [lang]: target.value } : target.value;
    owner[field] = target.value.trim() ? written : optional ? null : "";
    tell(target);
  };
  const shape = lines ? { rows: lines, maxlength: 20_000 } : { maxlength: 120 };
  const control = html(lines ? "textarea" : "input", { oninput, ...shape, ...more });
  control.value = read(owner[field]);
  return control;
}

/** What is out of bounds is told, and put back. */
export function number(owner, field, min, max, { step = 1, optional, after, ...more } = {}) {
  const onchange = ({ target }) => {
    if (!target.reportValidity()) {
      target.value = owner[field] ?? "";
      return;
    }
    owner[field] = target.value === "" ? null : Number(target.value);
    after?.();
    tell(target);
  };
  const bounds = { min, max, step, required: !optional };
  return html("input", { type: "number", value: owner[field], onchange, ...bounds, ...more });
}

export function tick(owner, field, after) {
  const onchange = ({ target }) => {
    owner[field] = target.checked;
    after?.();
    tell(target, Boolean(after));
  };
  return html("input", { type: "checkbox", checked: owner[field], onchange });
}

/** @param {[unknown, string][]} choices A value that is not among them is shown as it is. */
export function menu(owner, field, choices, { after, ...more } = {}) {
  const now = owner[field] ?? null;
  const all = choices.some(([value]) => value === now) ? choices : [...choices, [now, `${now}`]];
  const onchange = ({ target }) => {
    [owner[field]] = all[target.selectedIndex];
    after?.();
    tell(target, true);
  };
  return select(all, now, { onchange, ...more });
}

/** Several of a list, in the order that they were picked. */
export function chips(owner, field, choices, { least = 0, most = Number.POSITIVE_INFINITY }) {
  const unknown = owner[field].filter((value) => !choices.some(([each]) => each === value));
  const chip = ([value, label]) => {
    const on = owner[field].includes(value);
    const toggle = () => {
      owner[field] = on ? owner[field].filter((each) => each !== value) : [...owner[field], value];
    };
    const disabled = on ? owner[field].length <= least : owner[field].length >= most;
    return act(label, toggle, { class: "chip", "aria-pressed": String(on), disabled });
  };
  const all = [...choices, ...unknown.map((value) => [value, value])];
  return html(
    "div",
    { class: "chips" },
    all.length ? all.map(chip) : html("small", {}, say("none")),
  );
}

/** A button that changes the document. */
export function act(label, change, more = {}) {
  const onclick = ({ currentTarget }) => {
    change();
    tell(currentTarget, true);
  };
  return button(label, onclick, more);
}

export const adder = (key, change, disabled = false) =>
  act([icon("plus"), say(`add.${key}`)], change, { disabled, "data-add": key });

export function remover(change, disabled = false) {
  const named = { "aria-label": say("remove"), title: say("remove") };
  return act(icon("close"), change, { class: "tool remove", disabled, ...named });
}

/** One item of a list. */
export const card = (...content) => html("div", { class: "card" }, content);

/** A picture, then a title with a line under it. */
export const captioned = (picture, title, about) => [
  picture,
  html("span", {}, title, html("small", {}, about)),
];

export const buttons = (...content) => html("div", { class: "buttons" }, content);

export const columns = (...content) => html("div", { class: "columns" }, content);

/** A fold that stays as it was left when the form is drawn again. */
export function fold(key, title, ...content) {
  const onclick = () => (opened.has(key) ? opened.delete(key) : opened.add(key));
  const summary = html("summary", { onclick }, title);
  return html("details", { class: "card", open: opened.has(key) }, summary, content);
}

export const unfold = (key) => opened.add(key);

/** The values of a list of the rules, with their words. */
export const worded = (values, prefix) => values.map((value) => [value, say(`${prefix}.${value}`)]);

/** The entries of a table, with their names. */
export const named = (table) => Object.entries(table).map(([id, { name }]) => [id, read(name)]);
