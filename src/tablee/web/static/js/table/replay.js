// A finished game, move by move, with a slider.

import { toast } from "../dialogs.js";
import { button, byId, fill, html, icon, iconButton } from "../dom.js";
import { say } from "../i18n.js";
import { pause, setSkipping } from "./animation-timing.js";

const BETWEEN_MOVES_MS = 500;

/**
 * @param {import("./table.js").Table} table
 * @param {() => void} onClose Called when the replay is closed.
 * @returns {{go(step: number): Promise<void>, step(): number}} The table sends `step` as each one is shown.
 */
export function startReplay(table, onClose = () => {}) {
  let wanted = 0;
  let shown = null;
  let steps = Number.POSITIVE_INFINITY;
  let running = false;
  let loading = false;

  /** Requests go one at a time, so a dragged slider skips to where it now is. */
  const go = async (step) => {
    wanted = Math.max(0, Math.min(step, steps));
    if (loading) return setSkipping(true);
    loading = true;
    while (shown !== wanted && table.replaying) await show(wanted).catch(fail);
    setSkipping(false);
    loading = false;
  };
  const fail = (error) => {
    toast(error);
    shown = wanted;
    run(false);
  };
  const show = async (step) => {
    const frame = await table.connection.request("GET", "/replay", undefined, { step });
    const next = shown !== null && step === shown + 1;
    if (next && table.replaying) await table.playLines(frame.log);
    if (!table.replaying) return;
    table.stage.render(frame.scene, next);
    [shown, steps] = [step, frame.steps];
    slider.max = steps;
    slider.value = wanted;
    byId("prompt").textContent = say("replay.step", { step, steps });
    byId("caption").textContent = frame.log
      .filter((line) => !line.heading)
      .map((line) => line.text)
      .join(" ");
    byId("description").textContent = frame.scene.description;
    table.emit("step", step);
  };
  const run = async (on) => {
    running = on;
    fill(player, icon(on ? "pause" : "play"));
    player.ariaPressed = on;
    if (on && shown === steps) await go(0);
    while (on && running && table.replaying) {
      await go(shown + 1);
      await pause(BETWEEN_MOVES_MS);
      if (shown === steps) run(false);
    }
  };
  const jump = (step) => {
    run(false);
    return go(step);
  };
  const leave = () => {
    bar.remove();
    onClose();
    table.replaying = false;
    table.reload().catch(toast);
  };

  const oninput = () => jump(Number(slider.value));
  const slider = html("input", {
    type: "range",
    min: 0,
    value: 0,
    "aria-label": say("replay.slider"),
    oninput,
  });
  const player = iconButton("play", say("replay.play"), () => run(!running));
  const bar = html(
    "div",
    { class: "replay" },
    iconButton("back", say("replay.back"), () => jump(wanted - 1)),
    player,
    iconButton("next", say("replay.next"), () => jump(wanted + 1)),
    slider,
    button(icon("close"), leave, { class: "tool", "aria-label": say("replay.leave") }),
  );
  byId("actions").append(bar);
  table.replaying = true;
  table.emit("update");
  go(0);
  player.focus();
  return { go: jump, step: () => shown ?? 0 };
}
