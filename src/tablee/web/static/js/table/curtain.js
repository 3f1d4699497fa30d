// On a shared screen: hide the table until the right person has it.

import { button, html } from "../dom.js";
import { say } from "../words.js";

/** @param {{name: string, colour: string}} player @returns {Promise<void>} */
export function handOver(player) {
  const curtain = html(
    "dialog",
    { class: "curtain", "aria-label": say("curtain.title", player) },
    html("h2", {}, say("curtain.title", player)),
    html("p", {}, say("curtain.text")),
    button(say("curtain.ready"), () => curtain.close(), { class: "primary" }),
  );
  curtain.style.setProperty("--seat", player.colour);
  document.body.append(curtain);
  curtain.showModal();
  return new Promise((resolve) => {
    curtain.addEventListener("close", () => resolve(curtain.remove()));
  });
}
