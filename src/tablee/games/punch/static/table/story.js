// The GM's story dialogs: narration, objectives, handouts, scenes, and the team's screen.

import { isSite, tablePage } from "/static/js/addresses.js";
import { askToConfirm, openDialog } from "/static/js/dialogs.js";
import { button, html } from "/static/js/dom.js";
import { serverNote } from "/static/js/server-note.js";
import { linkBox, tableUrl } from "/static/js/table/sharing.js";
import { localize } from "../localize.js";
import { commandText, numberField, openFormDialog, selectField, textField } from "./forms.js";

const section = (title, content) =>
  content.length > 0 && html("section", { class: "member" }, html("h3", {}, title), content);

/** @param {import("./context.js").ToolContext} context */
export function story(context) {
  const { say, view } = context;
  const confirmed = (question, yes, command) => async () => {
    dialog.close();
    if (await askToConfirm(question, yes)) context.command(command);
  };
  const scene = ({ id, kind, title, played }) => {
    const state = id === view.scene.id ? "here" : played && "played";
    const about = [say(`scene.${kind}`), state && say(`gm.story.${state}`)].filter(Boolean);
    const question = say("gm.story.leave", { title: localize(title) });
    return button(
      [localize(title), html("small", {}, about.join(" · "))],
      confirmed(question, say("gm.story.go"), `scene ${id}`),
      { class: "listed", "data-scene": id },
    );
  };
  const ending = ([key, command]) => {
    const what = say(`gm.story.${key}`);
    return button(what, confirmed(say("gm.story.sure", { what }), what, command), {
      "data-end": key,
    });
  };
  const endings = [
    ...(view.battle ? ["win", "lose"].map((verb) => [verb, verb]) : []),
    ...["won", "lost"].map((end) => [end, `scene ${end}`]),
  ];
  const dialog = openFormDialog(
    context,
    say("gm.story.title"),
    textField(say("gm.story.words"), { required: true, maxlength: 20000 }),
    [[say("gm.story.say"), ({ words }) => commandText(["say"], words)]],
    section(say("gm.story.objectives"), objectives(context)),
    section(say("gm.story.handouts"), handouts(context)),
    section(say("gm.story.scenes"), view.master.scenes.map(scene)),
    section(say("gm.story.end"), [html("div", { class: "switch" }, endings.map(ending))]),
  );
}

function objectives(context) {
  return (context.view.battle?.objectives ?? []).map(({ progress, needed }, index) => {
    const name = context.board.querySelector(`.goal[data-goal="${index}"] span`).textContent;
    const onchange = ({ target }) => context.command(`objective ${index + 1} ${target.value}`);
    return numberField(`${name} (0–${needed})`, { value: progress, min: 0, max: needed, onchange });
  });
}

function handouts(context) {
  const { say, view, table } = context;
  const players = table.body.players.map(({ name }, seat) => [seat, name]).slice(1);
  const choices = [["", say("gm.story.give")], ["all", say("gm.story.everyone")], ...players];
  return view.master.handouts.map(({ id, title }) => {
    const shared = view.handouts.some((each) => each.id === id && each.seat === null);
    const onchange = ({ target: { value } }) =>
      value && context.command(commandText(["handout", id, value !== "all" && value]));
    return selectField(localize(title), choices, shared ? "all" : "", {
      onchange,
      disabled: shared,
    });
  });
}

/** @param {import("./context.js").ToolContext} context */
export function secondScreen({ say, table }) {
  const link = { class: "button primary", href: tablePage(table.id, "watch"), target: "_blank" };
  openDialog(
    say("gm.watch.title"),
    html("p", {}, say("gm.watch.text")),
    isSite ? serverNote() : linkBox(tableUrl(table.id, "watch"), say("gm.watch.title")),
    html("a", link, say("gm.watch.open")),
  );
}
