// The player's settings, as rows of a menu.

import { byId, html, select } from "../dom.js";
import { keepSettings, settings } from "../memory.js";
import { say } from "../words.js";
import { canNotify } from "./alerts.js";
import { sound } from "./sounds.js";

const PACES = { slow: 1.7, usual: 1, quick: 0.5, instant: 0 };
const THEMES = ["system", "light", "dark"];

const row = (key, control) => html("label", { class: "option" }, say(`menu.${key}`), control);

/** @param {string} name A setting. @param {() => unknown} tried Says whether it can be turned on. */
function tick(name, tried) {
  const onchange = async ({ target }) => {
    target.checked &&= (await tried()) !== false;
    keepSettings({ [name]: target.checked });
  };
  return row(name, html("input", { type: "checkbox", checked: settings[name], onchange }));
}

export function preferences() {
  const paces = Object.entries(PACES).map(([name, pace]) => [pace, say(`menu.paces.${name}`)]);
  const themes = THEMES.map((theme) => [theme, say(`menu.themes.${theme}`)]);
  const languages = byId("languages").content.cloneNode(true);
  // Without its fragment, a second screen would reopen in its owner's seat.
  for (const link of languages.querySelectorAll("a")) {
    link.setAttribute("href", link.getAttribute("href") + location.hash);
  }
  const setPace = ({ target }) => keepSettings({ pace: Number(target.value) });
  const setTheme = ({ target }) => {
    keepSettings({ theme: target.value });
    dispatchEvent(new Event("theme"));
  };
  return [
    html("div", { class: "option" }, say("nav.language"), languages),
    row("theme", select(themes, settings.theme, { onchange: setTheme })),
    row("pace", select(paces, settings.pace, { onchange: setPace })),
    tick("effects", () => sound("roll")),
    tick("sound", () => sound("turn")),
    canNotify && tick("notify", async () => (await Notification.requestPermission()) === "granted"),
  ];
}
