// Tell a player who is looking elsewhere that it is their turn: the tab, a chime, a notification.

import { settings } from "../memory.js";
import { say } from "../words.js";

const CHIME_HZ = [659, 880];

/** Plain HTTP has no notifications. */
export const canNotify = isSecureContext && "Notification" in window;

let audio;

export function chime() {
  audio ??= new AudioContext();
  CHIME_HZ.forEach((frequency, index) => {
    const start = audio.currentTime + index * 0.12;
    const tone = new OscillatorNode(audio, { frequency, type: "triangle" });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, start + 0.4);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.4);
  });
}

function notify({ title, scene, id }) {
  if (!canNotify || Notification.permission !== "granted") return;
  try {
    new Notification(title, { body: scene.prompt, tag: id, icon: "/static/icon.svg" }).onclick =
      () => focus();
  } catch {
    // Some phones notify only through a service worker. The tab's title still tells.
  }
}

/** @param {import("./table.js").Table} table */
export function mountAlerts(table) {
  let wasMine = true;
  table.addEventListener("update", () => {
    const { body } = table;
    const mine = Boolean(body.decision);
    document.title = `${mine ? `● ${say("home.turn")} · ` : ""}${body.title} · Tablée`;
    if (mine && !wasMine && settings.sound) chime();
    if (mine && !wasMine && settings.notify && !document.hasFocus()) notify(body);
    wasMine = mine;
  });
}
