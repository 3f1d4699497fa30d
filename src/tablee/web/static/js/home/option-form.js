// A form for a game's options, made from their JSON schema.

import { toast } from "../dialogs.js";
import { button, fill, html, select } from "../dom.js";
import { readJson } from "../files.js";
import { say } from "../i18n.js";

export class OptionForm {
  /** @param {object} game Its card. @param {object} values It edits them. @param {() => void} changed */
  constructor(game, values, changed) {
    this.game = game;
    this.changed = changed;
    this.values = values;
    /** Options that the form leaves to others: the seats set `players`. */
    this.hidden = new Set(["players"]);
    /** The switches that other choices turn on. They are shown on, and cannot be changed. */
    this.brought = [];
    /** @type {Map<string, Element>} */
    this.rows = new Map();
    /** Set by a game's `setup.js`, so that the table may use the workshop's pictures. */
    this.workshopKey = null;
    this.element = html("div", { class: "options" });
    this.draw();
  }

  /** @param {Record<string, unknown>} values */
  set(values) {
    Object.assign(this.values, structuredClone(values));
    this.redraw(Object.keys(values));
    this.changed();
  }

  /** @param {string[]} brought */
  bring(brought) {
    const before = this.brought;
    this.brought = brought;
    this.redraw(
      [...before, ...brought].filter((it) => before.includes(it) !== brought.includes(it)),
    );
  }

  /** The other rows stay as they are, with the focus and any file that they hold. */
  redraw(names) {
    for (const name of names) this.rows.get(name)?.replaceWith(this.row(name));
    this.hideNeedless();
  }

  /** A value of a multiple choice is offered only while the options that it needs are on. */
  hideNeedless() {
    const isOn = (name) => this.values[name] || this.brought.includes(name);
    for (const item of this.element.querySelectorAll("[data-needs]"))
      item.hidden = !item.dataset.needs.split(" ").every(isOn);
  }

  /** Leave these options out of the form: a game's `setup.js` asks for them in its own way. */
  hide(...names) {
    for (const name of names) this.hidden.add(name);
    this.draw();
  }

  draw() {
    // One that only repeats a variant already has its picture.
    const pictured = this.game.variants.map(({ options }) => JSON.stringify(options));
    const own = Object.entries(this.game.presets).filter(
      ([, values]) => !pictured.includes(JSON.stringify(values)),
    );
    const presets = own.map(([name, values]) =>
      button(this.word(`preset.${name}`) ?? this.word(`preset.${name}.label`) ?? name, () =>
        this.set(values),
      ),
    );
    const names = Object.keys(this.game.schema.properties).filter((name) => !this.hidden.has(name));
    fill(
      this.element,
      presets.length > 0 &&
        html(
          "div",
          { class: "option" },
          say("setup.presets"),
          html("div", { class: "buttons" }, presets),
        ),
      names.map((name) => this.row(name)),
    );
    this.hideNeedless();
  }

  /** One option, with its label and its help. */
  row(name) {
    const label = this.label(name);
    const setValue = (value) => {
      this.values[name] = value;
      this.hideNeedless();
      this.changed();
    };
    const disabled = this.brought.includes(name);
    const value = disabled || this.values[name];
    const field = { key: `option.${name}`, label, value, setValue, disabled };
    const help = html("small", {}, this.word(`option.${name}.help`));
    const why = disabled && html("small", { class: "brought" }, say("setup.brought"));
    const row = html(
      "div",
      { class: "option", "data-option": name },
      html("span", {}, label, help, why),
      this.control(this.game.schema.properties[name], field),
    );
    this.rows.set(name, row);
    return row;
  }

  label(name) {
    return this.word(`option.${name}.label`) ?? name;
  }

  word(key) {
    return this.game.words[key];
  }

  resolve(schema) {
    return schema.$ref ? this.game.schema.$defs[schema.$ref.split("/").at(-1)] : schema;
  }

  control(given, field) {
    const schema = this.resolve(given);
    const named = { "aria-label": field.label };
    if (schema.anyOf || schema.enum || "const" in schema) return this.choice(schema, field);
    if (schema.type === "boolean") {
      const onchange = ({ target }) => field.setValue(target.checked);
      const { value: checked, disabled } = field;
      return html("input", { type: "checkbox", checked, disabled, onchange, ...named });
    }
    if (schema.type === "integer" || schema.type === "number") {
      const step = schema.step ?? (schema.type === "integer" ? 1 : "any");
      const bounds = { min: schema.minimum, max: schema.maximum, step, required: true };
      const onchange = ({ target }) => field.setValue(Number(target.value));
      return html("input", { type: "number", value: field.value, onchange, ...bounds, ...named });
    }
    if (schema.type === "string") {
      const onchange = ({ target }) => field.setValue(target.value);
      return html("input", { value: field.value, onchange, ...named });
    }
    if (this.isMultipleChoice(schema)) return this.multipleChoice(schema, field);
    if (schema.type === "array" && this.isTuple(schema, field.value))
      return this.parts(schema, field);
    const onchange = ({ target }) => readJson(target.files[0]).then(field.setValue, toast);
    return html("input", { type: "file", accept: ".json,application/json", onchange, ...named });
  }

  /** A list of a fixed length is a tuple instead, where a value may come twice. */
  isMultipleChoice({ items, minItems, maxItems }) {
    return Boolean(items && this.resolve(items).enum) && !(minItems && minItems === maxItems);
  }

  multipleChoice(schema, field) {
    const literals = this.resolve(schema.items).enum;
    const onchange = () => field.setValue(literals.filter((_, index) => boxes[index].checked));
    const boxes = literals.map((value) =>
      html("input", { type: "checkbox", value, checked: field.value?.includes(value), onchange }),
    );
    const items = literals.map((value, index) => {
      const needs = { "data-needs": schema.needs?.[value]?.join(" ") };
      return html("label", needs, boxes[index], this.word(`choice.${value}`) ?? String(value));
    });
    return html("div", { class: "several", role: "group", "aria-label": field.label }, items);
  }

  isTuple(schema, value) {
    return Boolean(schema.prefixItems) || (value?.length > 0 && typeof value[0] !== "object");
  }

  parts(schema, field) {
    const items = schema.prefixItems ?? field.value.map(() => schema.items);
    const values = field.value ?? this.initialValue(schema);
    const parts = items.map((item, index) => {
      const key = `${field.key}.parts.${index}`;
      const setValue = (value) => {
        values[index] = value;
        field.setValue(values);
      };
      const label = `${field.label}, ${this.word(key) ?? index + 1}`;
      const control = this.control(item, { key, label, value: values[index], setValue });
      return html("span", { class: "part" }, html("small", {}, this.word(key)), control);
    });
    return html("span", { class: "parts" }, parts);
  }

  /** A select for a union type. A branch that is not a literal shows its own control below. */
  choice(schema, field) {
    const branches = (schema.anyOf ?? [schema]).flatMap((given) => {
      const branch = this.resolve(given);
      if (branch.type === "null") return [{ literal: null }];
      const literals = "const" in branch ? [branch.const] : branch.enum;
      return literals?.map((literal) => ({ literal })) ?? [{ open: branch }];
    });
    const labels = branches.map(({ literal, open }, index) => {
      if (open) return [index, say(open.type === "object" ? "setup.from_file" : "setup.by_hand")];
      const usual = literal === null ? say("setup.usual") : String(literal);
      return [index, this.word(`choice.${literal}`) ?? usual];
    });
    let chosen = branches.findIndex((branch) => !branch.open && branch.literal === field.value);
    if (chosen < 0) chosen = branches.findIndex((branch) => branch.open);
    const below = html("span");
    const show = ({ open }, value) => fill(below, open && this.control(open, { ...field, value }));
    const onchange = ({ target }) => {
      const branch = branches[target.selectedIndex];
      const example = () => schema.examples?.[0] ?? this.initialValue(branch.open);
      const value = branch.open ? example() : branch.literal;
      show(branch, value);
      if (value !== undefined) field.setValue(value);
    };
    show(branches[chosen], field.value);
    const list = select(labels, chosen, { onchange, "aria-label": field.label });
    return html("span", { class: "parts" }, list, below);
  }

  /** A value to start from, where the option's default is of another branch. */
  initialValue(given) {
    const schema = this.resolve(given);
    if (schema.prefixItems) return schema.prefixItems.map((item) => this.initialValue(item));
    return schema.default ?? schema.enum?.[0] ?? schema.minimum;
  }
}
