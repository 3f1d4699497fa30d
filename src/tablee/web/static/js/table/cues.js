// Play an event's cues on the scene that is still showing.

import { soundOf } from "./sounds.js";
import { placeOf } from "./stage.js";
import { motionAllowed, paced, pause } from "./tempo.js";

const players = {
  async slide(stage, { target, path = [], ms }) {
    const piece = stage.borrow(target);
    if (!piece || !path.length) return;
    const stops = [placeOf(piece), ...path.map(([x, y]) => `translate(${x}px, ${y}px)`)];
    piece.setAttribute("transform", `translate(${path.at(-1).join(" ")})`);
    stage.reveal(piece);
    if (!motionAllowed()) return;
    const timing = { duration: paced(ms), easing: "ease-in-out" };
    piece.animate({ transform: stops.filter(Boolean) }, timing);
    await pause(ms);
  },

  async animate(stage, { target, name, ms }) {
    const piece = motionAllowed() && stage.borrow(target);
    if (!piece) return;
    piece.style.setProperty("--cue", `${paced(ms)}ms`);
    piece.classList.add(`cue-${name}`);
    await pause(ms);
    // What has vanished stays so until the next scene.
    if (name !== "vanish") piece.classList.remove(`cue-${name}`);
  },

  async show(stage, { target, markup, ms }) {
    const shown = paced(ms) > 0 && stage.panes.get(target)?.overlay(markup);
    if (!shown) return;
    shown.style.setProperty("--cue", `${paced(ms)}ms`);
    stage.reveal(shown);
    await pause(ms);
    shown.remove();
  },

  async swap(stage, { target, markup = "", ms }) {
    const piece = stage.borrow(target);
    if (!piece) return;
    piece.innerHTML = markup;
    await pause(ms);
  },
};

/** @param {import("./stage.js").Stage} stage @param {object[]} cues */
export async function playCues(stage, cues = []) {
  const playing = [];
  for (const cue of cues) {
    if (paced(1)) soundOf(cue);
    playing.push(players[cue.kind](stage, cue));
    if (cue.wait !== false) await playing.at(-1);
  }
  // Not awaited: a cue that nobody waits for runs on into the next line.
  return { finished: Promise.all(playing) };
}
