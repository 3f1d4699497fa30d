// The GM's hand on characters: select one or several, then move, wound, heal or remove them.

import { openDialog } from "/static/js/dialogs.js";
import { button, byId, fill, html, iconButton, svg } from "/static/js/dom.js";
import { check } from "./checks.js";
import { menu } from "./forms.js";
import { headings } from "./groundwork.js";
import { toolIcon } from "./kit.js";

const DRAG_PX = 8;
const isFoe = ({ side }) => side === "opposition";

/** Rulings that are one click: the verb, its icon, whom it is for, and whether it takes a group. */
const RULINGS = [
  ["wound", "wound", () => true],
  ["heal", "aid", ({ wound }) => wound > 0],
  ["alert", "alert", (figure) => isFoe(figure) && !figure.alert, true],
  ["calm", "hide", (figure) => isFoe(figure) && figure.alert, true],
  ["reveal", "eye", (figure) => figure.hidden || !figure.seen_by_team, true],
  ["hide", "hide", ({ hidden }) => !hidden, true],
  ["bot", "bot", ({ delegated, side }) => !delegated && side !== "captive", true],
  ["manual", "bot", ({ delegated }) => delegated, true],
  ["remove", "remove", ({ side }) => side !== "team", true],
];

export class Cast {
  /** @param {import("./kit.js").Kit} kit */
  constructor(kit) {
    this.kit = kit;
    this.ids = [];
    this.card = html("div", { class: "card selection", hidden: true });
    this.rings = svg("g", { class: "sketch" });
    kit.table.addEventListener("update", () => this.select(this.ids));
    kit.board.addEventListener("click", (event) => this.onClick(event), true);
    kit.board.addEventListener("pointerdown", (event) => this.onDown(event), true);
    addEventListener("keydown", ({ key }) => key === "Escape" && this.select([]), {
      signal: kit.table.signal,
    });
  }

  /** @param {string[]} ids */
  select(ids) {
    const { kit } = this;
    this.ids = kit.isMaster && kit.plan ? ids.filter((id) => kit.figure(id)?.at) : [];
    const figures = this.ids.map((id) => kit.figure(id));
    const ring = ({ at }) => {
      const circle = svg("circle", { class: "sized", r: kit.data.cell * 0.7 });
      return svg("g", { transform: `translate(${kit.centre(at)})` }, circle);
    };
    kit.plan?.above.append(fill(this.rings, figures.map(ring)));
    this.card.hidden = !figures.length;
    if (figures.length) this.draw(figures);
    if (kit.pointer.card.nextSibling !== this.card) kit.pointer.card.after(this.card);
  }

  toggle(id) {
    this.select(this.ids.includes(id) ? this.ids.filter((each) => each !== id) : [...this.ids, id]);
  }

  selectSeveral() {
    const { say, view, pointer } = this.kit;
    const group = (key, side) =>
      button(say(key), () =>
        this.select(view.figures.filter((each) => each.side === side).map(({ id }) => id)),
      );
    const groups = [group("gm.all_npcs", "opposition"), group("gm.whole_team", "team")];
    pointer.take({
      name: "select",
      hint: say("gm.select"),
      controls: [html("div", { class: "switch" }, groups)],
      tap: (_, target) => this.toggle(target.closest("[data-figure]")?.dataset.figure),
    });
  }

  /** A click that makes no move selects; with Shift, any click adds to the selection. */
  onClick(event) {
    const { kit } = this;
    if (this.dragged) event.stopPropagation();
    if (!kit.isMaster || kit.pointer.tool || this.dragged) return;
    const id = event.target.closest("[data-figure]")?.dataset.figure;
    const onPlan = kit.plan?.surface.contains(event.target);
    if (onPlan && kit.plan.zoom.dragged) return;
    if (id && event.shiftKey) {
      event.stopPropagation();
      this.toggle(id);
    } else if (id && !event.target.closest(".can-pick")) this.select([id]);
    else if (onPlan) this.select([]);
  }

  /** With a mouse, a token is dragged to its new square, with any others that are selected. */
  onDown(down) {
    const { kit } = this;
    const id = down.target.closest(".token")?.dataset.figure;
    this.dragged = false;
    if (!id || !kit.isMaster || down.pointerType !== "mouse" || down.button) return;
    down.stopPropagation();
    kit.plan.zoom.dragged = false;
    const ids = this.ids.includes(id) ? this.ids : [id];
    const listening = new AbortController();
    const move = (event) => {
      this.dragged ||= Math.hypot(event.x - down.x, event.y - down.y) > DRAG_PX;
      if (!this.dragged) return;
      event.stopPropagation();
      const ends = [kit.figure(id).at, kit.pointer.squareAt(event)].map((end) => kit.centre(end));
      const [cx, cy] = ends[1];
      const landing = svg("circle", { cx, cy, r: kit.data.cell / 2 });
      fill(kit.pointer.drawing, svg("path", { d: `M${ends.join(" ")}` }), landing);
    };
    const drop = (event) => {
      listening.abort();
      // Not before the click that ends the drag has been passed over.
      setTimeout(() => Object.assign(this, { dragged: false }));
      fill(kit.pointer.drawing);
      const there = this.dragged && kit.plan.surface.contains(event.target);
      if (there) kit.command(`move ${ids.join(" ")} ${kit.pointer.squareAt(event)}`);
    };
    addEventListener("pointermove", move, { capture: true, signal: listening.signal });
    addEventListener("pointerup", drop, { signal: listening.signal });
  }

  draw(figures) {
    const { kit } = this;
    const { say } = kit;
    const [first] = figures;
    const alone = figures.length === 1;
    const deed = (name, icon, action) =>
      button([toolIcon(icon), say(`gm.deed.${name}`)], action, { "data-ruling": name });
    const ruling = ([verb, icon, fits, together]) => {
      const ids = figures.filter(fits).map(({ id }) => id);
      const groups = together ? [ids.join(" ")] : ids;
      const commands = groups.map((group) => `${verb} ${group}`);
      return ids.length > 0 && deed(verb, icon, () => kit.command(commands));
    };
    const turn =
      kit.view.battle.actor === first.id
        ? deed("skip", "run", () => kit.command("skip"))
        : deed("turn", "run", () => kit.command(`turn ${first.id}`));
    const { tip = "" } = byId(`figure-${first.id}`)?.dataset ?? {};
    const condition = tip.slice(tip.indexOf("\n") + 1);
    const title = alone ? kit.name(first) : say("gm.chosen", { n: figures.length });
    const wanted = html(
      "div",
      {},
      html(
        "header",
        {},
        html("span", {}, html("b", {}, title), alone && html("small", {}, condition)),
        iconButton("close", say("tools.done"), () => this.select([])),
      ),
      html(
        "div",
        { class: "deeds-row" },
        deed("move", "move", () => this.move()),
        deed("check", "dice", () => check(kit, this.ids.join(" "))),
        RULINGS.map(ruling),
        alone && [turn, deed("more", "gavel", () => more(kit, first))],
      ),
    );
    // A button that is about to be clicked must not be swapped for its like.
    const drawn = JSON.stringify([figures.map(({ id }) => id), wanted.innerHTML]);
    if (drawn !== this.drawn) fill(this.card, [...wanted.children]);
    this.drawn = drawn;
  }

  move() {
    const { kit } = this;
    const tap = (square) => {
      kit.pointer.putDown();
      kit.command(`move ${this.ids.join(" ")} ${square}`);
    };
    kit.pointer.take({ name: "move", hint: kit.say("gm.destination"), tap });
  }
}

/** The rarer rulings on one character. Each is made as soon as it is chosen. */
function more(kit, figure) {
  const { say, data } = kit;
  const upTo = (most) => Array.from({ length: most }, (_, index) => [index + 1, `${index + 1}`]);
  const rulings = [
    ["weapon", "arm", data.weapons],
    ["facing", "face", headings(kit)],
    ["dice", "dice", upTo(6)],
    ["hit", "hit", upTo(4)],
    ["order", "defence", data.orders],
    kit.view.battle.combat && ["initiative", "initiative", upTo(6)],
  ];
  const control = ([key, verb, choices]) => {
    const onchange = async ({ target }) => {
      if (await kit.command(`${verb} ${figure.id} ${target.value}`)) dialog.close();
      else target.value = "";
    };
    return menu(say(`gm.more.${key}`), [["", "…"], ...choices], "", { onchange });
  };
  const dialog = openDialog(kit.name(figure), rulings.filter(Boolean).map(control));
}
