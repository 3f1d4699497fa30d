// The GM's hand on the story: narration, objectives, handouts, scenes, and the team's screen.

import { isSite, tablePage } from "/static/js/addresses.js";
import { askToConfirm, openDialog } from "/static/js/dialogs.js";
import { button, html } from "/static/js/dom.js";
import { serverNote } from "/static/js/server-note.js";
import { linkBox, tableUrl } from "/static/js/table/sharing.js";
import { read } from "../in-language.js";
import { askFor, count, line, menu, writing } from "./forms.js";

const part = (title, content) =>
  content.length > 0 && html("section", { class: "member" }, html("h3", {}, title), content);

/** @param {import("./kit.js").Kit} kit */
export function story(kit) {
  const { say, view } = kit;
  const sure = (question, yes, command) => async () => {
    dialog.close();
    if (await askToConfirm(question, yes)) kit.command(command);
  };
  const scene = ({ id, kind, title, played }) => {
    const state = id === view.scene.id ? "here" : played && "played";
    const about = [say(`scene.${kind}`), state && say(`gm.story.${state}`)].filter(Boolean);
    const question = say("gm.story.leave", { title: read(title) });
    return button(
      [read(title), html("small", {}, about.join(" · "))],
      sure(question, say("gm.story.go"), `scene ${id}`),
      { class: "listed", "data-scene": id },
    );
  };
  const ending = ([key, command]) => {
    const what = say(`gm.story.${key}`);
    return button(what, sure(say("gm.story.sure", { what }), what, command), { "data-end": key });
  };
  const endings = [
    ...(view.battle ? ["win", "lose"].map((verb) => [verb, verb]) : []),
    ...["won", "lost"].map((end) => [end, `scene ${end}`]),
  ];
  const dialog = askFor(
    kit,
    say("gm.story.title"),
    writing(say("gm.story.words"), { required: true, maxlength: 20000 }),
    [[say("gm.story.say"), ({ words }) => line(["say"], words)]],
    part(say("gm.story.objectives"), objectives(kit)),
    part(say("gm.story.handouts"), handouts(kit)),
    part(say("gm.story.scenes"), view.master.scenes.map(scene)),
    part(say("gm.story.end"), [html("div", { class: "switch" }, endings.map(ending))]),
  );
}

function objectives(kit) {
  return (kit.view.battle?.objectives ?? []).map(({ progress, needed }, index) => {
    const name = kit.board.querySelector(`.goal[data-goal="${index}"] span`).textContent;
    const onchange = ({ target }) => kit.command(`objective ${index + 1} ${target.value}`);
    return count(`${name} (0–${needed})`, { value: progress, min: 0, max: needed, onchange });
  });
}

function handouts(kit) {
  const { say, view, table } = kit;
  const players = table.body.players.map(({ name }, seat) => [seat, name]).slice(1);
  const choices = [["", say("gm.story.give")], ["all", say("gm.story.everyone")], ...players];
  return view.master.handouts.map(({ id, title }) => {
    const shared = view.handouts.some((each) => each.id === id && each.seat === null);
    const onchange = ({ target: { value } }) =>
      value && kit.command(line(["handout", id, value !== "all" && value]));
    return menu(read(title), choices, shared ? "all" : "", { onchange, disabled: shared });
  });
}

/** @param {import("./kit.js").Kit} kit */
export function secondScreen({ say, table }) {
  const link = { class: "button primary", href: tablePage(table.id, "watch"), target: "_blank" };
  openDialog(
    say("gm.watch.title"),
    html("p", {}, say("gm.watch.text")),
    isSite ? serverNote() : linkBox(tableUrl(table.id, "watch"), say("gm.watch.title")),
    html("a", link, say("gm.watch.open")),
  );
}
