// Form controls, each bound to one field of an object. Each change dispatches an `edited` event.

import { button, html, icon, select } from "/static/js/dom.js";
import { lang } from "/static/js/i18n.js";
import { catalog, localize, say } from "./store.js";

const opened = new Set();

/** @param {Element} element @param {boolean} redraw Whether the form must be drawn again. */
export function notifyEdited(element, redraw = false) {
  element.dispatchEvent(new CustomEvent("edited", { bubbles: true, detail: { redraw } }));
}

/** A labelled control. The label is the text `field.KEY`, followed by `help.KEY` if it exists. */
export function row(key, control, values) {
  const help = `help.${key}` in catalog.words && html("small", {}, say(`help.${key}`));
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

/** Edits only the page's language of a translated text. An empty `optional` one becomes null. */
export function text(owner, field, { lines, optional, ...more } = {}) {
  const oninput = ({ target }) => {
    const old = owner[field];
    const written =
      old && typeof old === "object" ? { ...old, [lang]: target.value } : target.value;
    owner[field] = target.value.trim() ? written : optional ? null : "";
    notifyEdited(target);
  };
  const shape = lines ? { rows: lines, maxlength: 20_000 } : { maxlength: 120 };
  const control = html(lines ? "textarea" : "input", { oninput, ...shape, ...more });
  control.value = localize(owner[field]);
  return control;
}

/** A value out of bounds shows the browser's message, and the previous value is restored. */
export function number(owner, field, min, max, { step = 1, optional, after, ...more } = {}) {
  const onchange = ({ target }) => {
    if (!target.reportValidity()) {
      target.value = owner[field] ?? "";
      return;
    }
    owner[field] = target.value === "" ? null : Number(target.value);
    after?.();
    notifyEdited(target);
  };
  const bounds = { min, max, step, required: !optional };
  return html("input", { type: "number", value: owner[field], onchange, ...bounds, ...more });
}

export function checkbox(owner, field, after) {
  const onchange = ({ target }) => {
    owner[field] = target.checked;
    after?.();
    notifyEdited(target, Boolean(after));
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
    notifyEdited(target, true);
  };
  return select(all, now, { onchange, ...more });
}

/** A multiple choice, stored in the order in which the values were picked. */
export function chips(owner, field, choices, { least = 0, most = Number.POSITIVE_INFINITY }) {
  const unknown = owner[field].filter((value) => !choices.some(([each]) => each === value));
  const chip = ([value, label]) => {
    const on = owner[field].includes(value);
    const toggle = () => {
      owner[field] = on ? owner[field].filter((each) => each !== value) : [...owner[field], value];
    };
    const disabled = on ? owner[field].length <= least : owner[field].length >= most;
    return editButton(label, toggle, { class: "chip", "aria-pressed": String(on), disabled });
  };
  const all = [...choices, ...unknown.map((value) => [value, value])];
  return html(
    "div",
    { class: "chips" },
    all.length ? all.map(chip) : html("small", {}, say("none")),
  );
}

/** A button that changes the document. */
export function editButton(label, change, more = {}) {
  const onclick = ({ currentTarget }) => {
    change();
    notifyEdited(currentTarget, true);
  };
  return button(label, onclick, more);
}

export const addButton = (key, change, disabled = false) =>
  editButton([icon("plus"), say(`add.${key}`)], change, { disabled, "data-add": key });

export function removeButton(change, disabled = false) {
  const aria = { "aria-label": say("remove"), title: say("remove") };
  return editButton(icon("close"), change, { class: "tool remove", disabled, ...aria });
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

/** A `details` element that stays open or closed when the form is drawn again. */
export function collapsible(key, title, ...content) {
  const onclick = () => (opened.has(key) ? opened.delete(key) : opened.add(key));
  const summary = html("summary", { onclick }, title);
  return html("details", { class: "card", open: opened.has(key) }, summary, content);
}

export const expand = (key) => opened.add(key);

/** `[value, label]` pairs, where each label is the text `PREFIX.VALUE`. */
export const translatedChoices = (values, prefix) =>
  values.map((value) => [value, say(`${prefix}.${value}`)]);

/** `[id, name]` pairs for the entries of a house table. */
export const namedChoices = (table) =>
  Object.entries(table).map(([id, { name }]) => [id, localize(name)]);
