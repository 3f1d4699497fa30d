// A table on this screen: it shows each change in order, then takes the next move.

import { hideToast, toast } from "../dialogs.js";
import { byId } from "../dom.js";
import { say } from "../words.js";
import { playCues } from "./cues.js";
import { handOver } from "./curtain.js";
import { Gestures } from "./gestures.js";
import { Stage } from "./stage.js";
import { painted, pause, skip } from "./tempo.js";

const BEAT_MS = 650;
const LINE_MS = 350;
const LONGEST_BACKLOG = 60;

/**
 * A game's own modules get this in `mount(table)`. They may read `body` and `stage.panes`, and
 * call `play`, `command` and `preview`. It sends these events:
 * - `update`: `body` is a new one, and its scene is showing;
 * - `line`: a line of the log, in `detail`, is being shown;
 * - `reset`: the log starts afresh, from the body in `detail`;
 * - `asked`: the prompt, or what can be picked, has changed.
 */
export class Table extends EventTarget {
  /** @param {string} id @param {import("./link.js").Link[]} links One for each seat played here. */
  constructor(id, links) {
    super();
    this.id = id;
    this.links = links;
    this.link = links[0];
    this.queue = [];
    this.stage = new Stage(byId("board"));
    this.gestures = new Gestures(this);
    for (const link of links) {
      link.addEventListener("body", ({ detail }) => link === this.link && this.enqueue(detail));
    }
  }

  get shared() {
    return this.links.length > 1;
  }

  /** Whether this seat is played on this screen. */
  holds(seat) {
    return this.links.some((link) => link.seat === seat);
  }

  async play(move) {
    const { decision } = this.body;
    this.sent = decision;
    hideToast();
    this.gestures.offer({});
    // The click is acknowledged on screen before the work of drawing the answer begins.
    this.acknowledged = painted();
    try {
      await this.link.play(move, decision);
      byId("board").dataset.played = decision;
    } catch (fault) {
      toast(fault);
      this.sent = null;
      await this.reload().catch(() => this.enqueue({ ...this.body, log: [], reset: false }));
    }
  }

  /** @returns {Promise<boolean>} Whether it was accepted. If not, the player has been told why. */
  command(text, link = this.link) {
    return link.command(text).then(
      () => true,
      (fault) => toast(fault) ?? false,
    );
  }

  preview(move) {
    return this.link.request("GET", "/preview", undefined, { move });
  }

  /** @param {string} [step] What a gesture under way asks for, in place of the scene's prompt. */
  ask(step) {
    if (!this.body || this.replaying) return;
    const prompt = step ?? this.body.scene?.prompt ?? "";
    if (byId("prompt").textContent !== prompt) byId("prompt").textContent = prompt;
    const rule = this.body.status !== "over" && this.body.scene?.rule;
    byId("rule").hidden = !rule;
    byId("rule").href = `${byId("rules").pathname}#rule-${rule}`;
    byId("rule").textContent = say("table.rule", { number: rule });
    document.body.classList.toggle("my-turn", Boolean(this.gestures.decision));
    byId("board").dataset.decision = this.gestures.decision ?? "";
    this.announce("asked");
  }

  announce(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }

  async reload() {
    this.enqueue({ ...(await this.link.fetch()), reset: true });
  }

  enqueue(body) {
    this.queue.push(body);
    if (this.queue.length > LONGEST_BACKLOG) skip(true);
    if (!this.playing) this.drain();
  }

  async drain() {
    this.playing = true;
    try {
      await this.acknowledged;
      while (this.queue.length) {
        await this.show(this.queue.shift());
        if (!this.queue.length) await this.passTheScreen();
      }
    } catch (fault) {
      toast(fault);
      reportError(fault);
    }
    this.playing = false;
    skip(false);
    const waiting = this.body.decision !== this.sent && !this.replaying;
    this.gestures.offer(waiting ? this.body : {});
  }

  async show(body) {
    if (body.decision !== this.gestures.decision) this.gestures.offer({});
    if (body.reset) this.announce("reset", body);
    else await this.tell(body.log);
    // The scene is changed behind the curtain, so that it is ready when the curtain lifts.
    const lifted = this.needsCurtain(body) && handOver(body.players[body.seat]).then(painted);
    this.body = body;
    if (body.scene && !this.replaying) {
      this.stage.render(body.scene, !body.reset && !lifted);
      byId("description").textContent = body.scene.description;
    }
    if (lifted) await lifted;
    this.ask();
    this.announce("update");
    const moved = !body.reset && body.log.some((line) => !line.chat);
    // Time to see what another player did, before the next thing happens.
    const theirs = body.log.some(({ seat }) => seat !== undefined && !this.holds(seat));
    if (moved && !body.decision && body.status === "playing")
      await pause(theirs ? BEAT_MS : LINE_MS);
  }

  /** Show lines one after the other, each with its animation. */
  async tell(lines) {
    const playing = [];
    for (const [index, line] of lines.entries()) {
      if (line.text) this.announce("line", line);
      playing.push((await playCues(this.stage, line.cues)).finished);
      if (line.text && !line.cues && !line.heading && index < lines.length - 1)
        await pause(LINE_MS);
    }
    await Promise.all(playing);
  }

  /** Before a secret is shown to another seat, and before each choice made at once. */
  needsCurtain(body) {
    if (!this.shared || !body.scene?.secret || !body.decision) return false;
    const { seat, decision } = this.unveiled ?? {};
    this.unveiled = body;
    return seat !== body.seat || (decision !== body.decision && body.to_move.length > 1);
  }

  /** On a shared screen, turn to a seat that is to move, or at the end to a winner. */
  async passTheScreen() {
    const { to_move: toMove, result } = this.body;
    const best = result && Math.max(...result);
    const wanted = (link) => (result ? result[link.seat] === best : toMove.includes(link.seat));
    const next = this.links.find(wanted);
    if (next && !wanted(this.link)) await this.turnTo(next);
  }

  async turnTo(link) {
    // Offline, this seat's own socket brings the table back here once it returns.
    const body = await link.fetch().catch(() => null);
    if (!body) return;
    this.link = link;
    this.queue = [];
    this.enqueue({ ...body, reset: true });
  }
}
