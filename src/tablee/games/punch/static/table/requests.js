// What a player asks for in words: an action, a Weakness, a new Asset, a Planning die.

import { askFor, chips, line, menu, writing } from "./forms.js";

/** @param {import("./kit.js").Kit} kit */
export function propose(kit) {
  const { say, view, contractors } = kit;
  const present = contractors.filter(({ away }) => !away);
  const speaker = present.find(({ id }) => id === view.battle?.actor) ?? present[0];
  if (!speaker) return;
  const choices = present.map((figure) => [figure.id, kit.name(figure)]);
  const asks = (verb) => (values) => line([verb, values.who ?? speaker.id], values.words);
  const placeholder = say("tools.propose.example");
  askFor(
    kit,
    say("tools.propose.title"),
    [
      present.length > 1 && chips(say("tools.who"), "who", choices, speaker.id),
      writing(say("tools.propose.words"), { required: true, autofocus: true, placeholder }),
    ],
    [
      view.battle && [say("tools.propose.weakness"), asks("weakness")],
      [say("tools.propose.send"), asks("propose")],
    ],
  );
}

/** @param {import("./kit.js").Kit} kit @param {string} who */
export function nameAsset(kit, who) {
  const { say, data } = kit;
  askFor(
    kit,
    say("tools.asset.title"),
    [
      writing(say("tools.asset.words"), { required: true, maxlength: 120, rows: 1 }),
      menu(say("tools.asset.tag"), data.tags, null, { name: "tag" }),
    ],
    [[say("tools.propose.send"), ({ tag, words }) => line(["asset", who, tag], words)]],
  );
}

/** @param {import("./kit.js").Kit} kit */
export function prepared(kit) {
  const { say } = kit;
  askFor(
    kit,
    say("tools.prepared.title"),
    writing(say("tools.prepared.words"), { required: true }),
    [[say("tools.prepared.send"), ({ words }) => line(["prepared"], words)]],
  );
}
