// The editor of a Contractor, beside the sheet as it prints.

import { button, fill, html } from "/static/js/dom.js";
import { printElement } from "./editor-layout.js";
import {
  addButton,
  card,
  checkbox,
  chips,
  columns,
  namedChoices,
  removeButton,
  row,
  text,
  translatedChoices,
} from "./fields.js";
import { catalog, localize, say } from "./store.js";
import { portrait } from "./thumbnails.js";

/** Limits the text so that a printed sheet fits on one page. */
const LONGEST_FEAT = 500;
const WOUNDS = ["light", "serious", "critical", "dead"];

const newAsset = (n) => ({ name: say("new.asset", { n }), tags: [] });

export const blankCharacter = () => ({
  format: 1,
  name: say("new.character"),
  role: null,
  feats: ["", ""],
  assets: [1, 2, 3].map(newAsset),
  weakness: "",
  weapons: ["pistol"],
  armour: false,
  gear: [],
});

export function characterEditor(draft, tables) {
  const preview = html("div", { class: "preview" });
  const onValueChange = () => fill(preview, sheet(draft.content, tables));
  return {
    actions: [button(say("print"), () => printElement(sheet(draft.content, tables)))],
    draw: () => [form(draft.content, tables), onValueChange()],
    onValueChange,
  };
}

function form(who, tables) {
  const { feats, assets, gear } = who;
  const story = { lines: 3, maxlength: LONGEST_FEAT };
  const feat = (_, n) =>
    card(
      row("feat", text(feats, n, story), { n: n + 1 }),
      removeButton(() => feats.splice(n, 1), feats.length <= 2),
    );
  const asset = (each, n) =>
    card(
      row("asset", text(each, "name"), { n: n + 1 }),
      row(
        "tags",
        chips(each, "tags", translatedChoices(catalog.tags, "tag"), { most: catalog.most.tags }),
      ),
      removeButton(() => assets.splice(n, 1), assets.length <= 3),
    );
  const thing = (_, n) =>
    card(
      row("gear", text(gear, n)),
      removeButton(() => gear.splice(n, 1)),
    );
  const weapons = namedChoices(tables.weapons).filter(([id]) => id !== "hands");
  return html(
    "div",
    { class: "form" },
    columns(
      row("name", text(who, "name", { maxlength: 40 })),
      row("role", text(who, "role", { optional: true })),
    ),
    html("h2", {}, say("sheet.feats"), html("small", {}, say("sheet.feats_help"))),
    feats.map(feat),
    addButton("feat", () => feats.push(""), feats.length >= 3),
    html("h2", {}, say("sheet.assets"), html("small", {}, say("sheet.assets_help"))),
    assets.map(asset),
    addButton("asset", () => assets.push(newAsset(assets.length + 1)), assets.length >= 4),
    row("weakness", text(who, "weakness", story)),
    html("h2", {}, say("sheet.equipment")),
    row("weapons", chips(who, "weapons", weapons, { most: 4 })),
    row("armour", checkbox(who, "armour")),
    gear.map(thing),
    addButton("gear", () => gear.push(say("field.gear")), gear.length >= 12),
  );
}

function sheet(who, tables) {
  const heading = (key) => html("h3", {}, say(key));
  const box = () => html("i", { class: "box" });
  const cells = (tag, values) =>
    html(
      "tr",
      {},
      values.map((each) => html(tag, {}, each)),
    );
  const asset = ({ name, tags }) => {
    const fits = html("small", {}, tags.map((tag) => say(`tag.${tag}`)).join(", "));
    const dice = Array.from({ length: catalog.tables.numbers.bonus_dice }, box);
    return html("li", {}, html("span", {}, localize(name), fits), html("span", {}, dice));
  };
  const weapon = (id) => {
    const { name = id, damage = "", ranges = {} } = tables.weapons[id] ?? {};
    const bands = catalog.bands.map((band) => catalog.needs[ranges[band]]);
    return cells("td", [localize(name), damage, ...bands.map((each) => each ?? "–")]);
  };
  const bands = catalog.bands.map((band) => say(`band.${band}`));
  const gear = [who.armour && say("field.armour"), ...who.gear.map(localize)].filter(Boolean);
  return html(
    "article",
    { class: "sheet paper" },
    html(
      "header",
      {},
      portrait(who),
      html("h2", {}, who.name),
      html("span", {}, localize(who.role)),
    ),
    heading("sheet.feats"),
    who.feats.map((feat) => html("p", {}, localize(feat))),
    heading("sheet.assets_dice"),
    html("ul", {}, who.assets.map(asset)),
    heading("field.weakness"),
    html("p", {}, localize(who.weakness)),
    heading("sheet.equipment"),
    html(
      "table",
      {},
      cells("th", [say("sheet.weapon"), say("field.damage"), ...bands]),
      who.weapons.map(weapon),
    ),
    html("p", {}, gear.join(" · ")),
    heading("sheet.wounds"),
    html(
      "p",
      { class: "track" },
      WOUNDS.map((each) => html("span", {}, box(), say(`sheet.${each}`))),
    ),
  );
}
