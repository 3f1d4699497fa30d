// Play an event's cues (its animations) on the scene that is still showing.

import { motionAllowed, pause, scaledMs } from "./animation-timing.js";
import { placeOf } from "./board-renderer.js";
import { playCueSound } from "./sounds.js";

const CUE_PLAYERS = {
  async slide(stage, { target, path = [], ms }) {
    const piece = stage.elementForCue(target);
    if (!piece || !path.length) return;
    const stops = [placeOf(piece), ...path.map(([x, y]) => `translate(${x}px, ${y}px)`)];
    piece.setAttribute("transform", `translate(${path.at(-1).join(" ")})`);
    stage.reveal(piece);
    if (!motionAllowed()) return;
    const timing = { duration: scaledMs(ms), easing: "ease-in-out" };
    piece.animate({ transform: stops.filter(Boolean) }, timing);
    await pause(ms);
  },

  async animate(stage, { target, name, ms }) {
    const piece = motionAllowed() && stage.elementForCue(target);
    if (!piece) return;
    piece.style.setProperty("--cue", `${scaledMs(ms)}ms`);
    piece.classList.add(`cue-${name}`);
    await pause(ms);
    // A piece that vanished stays hidden until the next scene is drawn.
    if (name !== "vanish") piece.classList.remove(`cue-${name}`);
  },

  async show(stage, { target, markup, ms }) {
    const shown = scaledMs(ms) > 0 && stage.panes.get(target)?.overlay(markup);
    if (!shown) return;
    shown.style.setProperty("--cue", `${scaledMs(ms)}ms`);
    stage.reveal(shown);
    await pause(ms);
    shown.remove();
  },

  async swap(stage, { target, markup = "", ms }) {
    const piece = stage.elementForCue(target);
    if (!piece) return;
    piece.innerHTML = markup;
    await pause(ms);
  },
};

/** @param {import("./board-renderer.js").BoardRenderer} stage @param {object[]} cues */
export async function playCues(stage, cues = []) {
  const playing = [];
  for (const cue of cues) {
    if (scaledMs(1)) playCueSound(cue);
    playing.push(CUE_PLAYERS[cue.kind](stage, cue));
    if (cue.wait !== false) await playing.at(-1);
  }
  // Wrapped so that the caller can start the next line while `wait: false` cues still run.
  return { finished: Promise.all(playing) };
}
