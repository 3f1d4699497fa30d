// Dialogs for a player's proposals to the GM: an action, a Weakness, a new Asset, a Planning die.

import { commandText, openFormDialog, radioField, selectField, textField } from "./forms.js";

/** @param {import("./context.js").ToolContext} context */
export function propose(context) {
  const { say, view, contractors } = context;
  const present = contractors.filter(({ away }) => !away);
  const speaker = present.find(({ id }) => id === view.battle?.actor) ?? present[0];
  if (!speaker) return;
  const choices = present.map((figure) => [figure.id, context.name(figure)]);
  const asks = (verb) => (values) => commandText([verb, values.who ?? speaker.id], values.words);
  const placeholder = say("tools.propose.example");
  openFormDialog(
    context,
    say("tools.propose.title"),
    [
      present.length > 1 && radioField(say("tools.who"), "who", choices, speaker.id),
      textField(say("tools.propose.words"), { required: true, autofocus: true, placeholder }),
    ],
    [
      view.battle && [say("tools.propose.weakness"), asks("weakness")],
      [say("tools.propose.send"), asks("propose")],
    ],
  );
}

/** @param {import("./context.js").ToolContext} context @param {string} who */
export function nameAsset(context, who) {
  const { say, data } = context;
  openFormDialog(
    context,
    say("tools.asset.title"),
    [
      textField(say("tools.asset.words"), { required: true, maxlength: 120, rows: 1 }),
      selectField(say("tools.asset.tag"), data.tags, null, { name: "tag" }),
    ],
    [[say("tools.propose.send"), ({ tag, words }) => commandText(["asset", who, tag], words)]],
  );
}

/** @param {import("./context.js").ToolContext} context */
export function prepared(context) {
  const { say } = context;
  openFormDialog(
    context,
    say("tools.prepared.title"),
    textField(say("tools.prepared.words"), { required: true }),
    [[say("tools.prepared.send"), ({ words }) => commandText(["prepared"], words)]],
  );
}
