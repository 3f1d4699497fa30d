// @ts-check
// Keep on the board what the others did since the reader's last move.

/**
 * @typedef {{pane: string, markup: string}} Overlay
 * @typedef {{seat?: number, marks?: (string | Overlay)[]}} Line
 */

export class Marks {
  /** @param {import("./board-renderer.js").BoardRenderer} stage */
  constructor(stage) {
    this.stage = stage;
  }

  /** @param {Line[]} lines @param {{colour: string}[]} players */
  show(lines, players) {
    const { board, panes } = this.stage;
    for (const drawing of board.querySelectorAll(".above > .marks")) drawing.remove();
    for (const element of board.querySelectorAll(".marked")) element.classList.remove("marked");
    /** @type {Map<string, Set<string>>} */
    const drawings = new Map();
    for (const { seat, marks = [] } of lines) {
      for (const mark of marks) {
        if (typeof mark === "string") this.outline(mark, players[seat ?? -1]?.colour);
        else drawings.set(mark.pane, (drawings.get(mark.pane) ?? new Set()).add(mark.markup));
      }
    }
    for (const [pane, markup] of drawings) {
      const drawing = panes.get(pane)?.overlay([...markup].join(""), "marks");
      // Under the cues, and under what a move that is pointed at would do.
      drawing?.parentElement?.prepend(drawing);
    }
  }

  /** @param {string} id @param {string} [colour] */
  outline(id, colour = "") {
    const element = this.stage.board.querySelector(`[id="${CSS.escape(id)}"]`);
    if (!(element instanceof HTMLElement || element instanceof SVGElement)) return;
    element.classList.add("marked");
    element.style.setProperty("--seat", colour);
  }
}
