// @ts-check
// The head of the new-table form: a game's variants, such as its expansions, side by side.

import { button, fill, html, svg } from "../dom.js";
import { fetchArt, insertArt } from "../game-art.js";
import { say } from "../i18n.js";
import { lessonLink, lessonsFor } from "../lesson-links.js";

const PIECE_BOX = "-50 -50 100 100";

/** @typedef {{id: string, label: string, help: string, art: string | null, options: object}} Variant */

export class VariantPicker {
  /** @param {any} game Its card. @param {(variant: Variant) => void} choose */
  constructor(game, choose) {
    this.game = game;
    /** @type {Variant[]} */
    this.variants = game.variants;
    this.buttons = this.variants.map((variant) => {
      const { id, label, art } = variant;
      const piece = art && svg("use", { href: `#${art}` });
      const picture = piece && svg("svg", { viewBox: PIECE_BOX, "aria-hidden": "true" }, piece);
      return button([picture, label], () => choose(variant), { "data-variant": id });
    });
    this.about = html("p");
    const group = html("div", { role: "group", "aria-label": say("setup.variants") }, this.buttons);
    const holder = svg("svg", { class: "unseen", "aria-hidden": "true" });
    const hidden = !this.variants.length;
    this.element = html("div", { class: "variants", hidden }, holder, group, this.about);
    // The form works without its pictures, so it neither waits for them nor fails with them.
    if (game.art && this.variants.some(({ art }) => art))
      fetchArt(game.art).then((art) => insertArt(art, holder), console.warn);
  }

  /** @param {string[]} inPlay The variants that the options amount to: none, one or several. */
  show(inPlay) {
    this.variants.forEach(({ id }, index) => {
      this.buttons[index].setAttribute("aria-pressed", String(inPlay.includes(id)));
    });
    const [only, ...others] = this.variants.filter(({ id }) => inPlay.includes(id));
    const help = only && !others.length ? only.help : say("setup.mixed");
    const lessons = lessonsFor(this.game.lessons, inPlay);
    fill(
      this.about,
      help,
      lessons.map((lesson) => [" ", lessonLink(this.game.name, lesson)]),
    );
  }
}
