// The bots' levels, which every game has.

import { select } from "../dom.js";
import { say } from "../i18n.js";

export function levelSelect(chosen = "skilled") {
  const levels = ["novice", "skilled", "master"].map((bot) => [bot, say(`bot.${bot}.name`)]);
  return select(levels, levels.some(([bot]) => bot === chosen) ? chosen : "skilled");
}
