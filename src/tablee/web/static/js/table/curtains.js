// @ts-check
// Who may look at a shared screen: one player for a secret choice, and all when it is revealed.

import { showCurtain } from "./curtain-dialog.js";

export class Curtains {
  /** @param {any} table */
  constructor(table) {
    this.table = table;
    /** @type {number | null} The seat that last had the screen in hand. */
    this.holder = null;
    /** @type {{seat: number, decision: string} | null} The choice for which the others look away. */
    this.alone = null;
  }

  /** Call the others back, if a secret choice is about to be played out. @param {any} body */
  async beforeLines(body) {
    const answered = this.alone && this.alone.decision !== body.decision;
    if (!answered || !body.log.some((/** @type {any} */ line) => line.cues)) return;
    this.alone = null;
    await showCurtain({ colour: "var(--gold)" }, "curtain.reveal");
  }

  /** Before showing secrets to another seat, and before each simultaneous choice. @param {any} body */
  neededFor({ scene, decision, seat, to_move: toMove }) {
    if (!this.table.shared || !decision) return false;
    if (!scene?.secret) this.alone = null;
    if (!this.alone) return Boolean(scene?.secret);
    if (this.alone.seat !== seat) return true;
    const next = this.alone.decision !== decision;
    this.alone = { seat, decision };
    return next && toMove.length > 1;
  }

  /** The screen is passed only when somebody else is known to have it. @param {any} body */
  beforeChoice({ seat, decision, players }) {
    const passed = this.holder !== null && this.holder !== seat;
    this.holder = seat;
    this.alone = { seat, decision };
    return showCurtain(players[seat], passed ? "curtain" : "curtain.keep");
  }
}
