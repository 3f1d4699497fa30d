// The GM's dice: call for a check, roll in secret, answer a proposal.

import { button, html } from "/static/js/dom.js";
import { read } from "../in-language.js";
import { askFor, chips, count, line, menu, tick, writing } from "./forms.js";

const ANY = "any";

function terms({ say, data }) {
  const tags = [[ANY, say("gm.check.any")], ...data.tags, ["", say("gm.check.none")]];
  return [
    chips(say("gm.check.difficulty"), "difficulty", data.difficulties, data.difficulties[0][0]),
    menu(say("gm.check.tag"), tags, ANY, { name: "tag" }),
  ];
}

const secrecy = ({ say }) => tick(say("gm.check.secret"), { name: "secret", value: "secret" });

/** @param {import("./kit.js").Kit} kit @param {string} [chosen] The ids of those who roll. */
export function check(kit, chosen) {
  const { say, view } = kit;
  const able = view.figures.filter((figure) => !figure.away && !figure.arrives);
  const ours = kit.contractors.filter(({ away }) => !away).map(({ id }) => id);
  const everyone = [
    ...able.map((figure) => [figure.id, kit.name(figure)]),
    [ours.join(" "), say("gm.whole_team")],
  ];
  const calls = ({ who = chosen, difficulty, tag, secret, words }) =>
    who.split(" ").map((id) => line(["check", id, difficulty, tag, secret], words));
  const bare = () => {
    dialog.close();
    roll(kit);
  };
  const dialog = askFor(
    kit,
    say("gm.check.title"),
    [
      !chosen && menu(say("tools.who"), everyone, view.battle?.actor, { name: "who" }),
      terms(kit),
      secrecy(kit),
      writing(say("gm.check.words"), { rows: 1 }),
    ],
    [[say("gm.check.send"), calls]],
    !chosen && [button(say("gm.check.bare"), bare, { class: "listed" }), settings(kit)],
  );
}

function roll(kit) {
  const { say } = kit;
  askFor(
    kit,
    say("gm.check.title"),
    [
      count(say("gm.check.count"), { name: "dice", value: 1, min: 1, max: 20 }),
      secrecy(kit),
      writing(say("gm.check.words"), { rows: 1 }),
    ],
    [[say("gm.check.roll"), ({ dice, secret, words }) => line(["roll", secret, dice], words)]],
  );
}

function settings(kit) {
  const { say, view } = kit;
  const switches = (verb, checked) => ({
    checked,
    onchange: ({ target }) => kit.command(`${verb} ${target.checked ? "on" : "off"}`),
  });
  const pool = (verb) =>
    count(say(`gm.check.${verb}`), {
      value: view[verb],
      min: 0,
      onchange: ({ target }) => kit.command(`${verb} ${target.value}`),
    });
  return html(
    "section",
    { class: "member" },
    html("h3", {}, say("gm.check.settings")),
    tick(say("gm.check.all_secret"), switches("secret", view.master.secret_dice)),
    tick(say("gm.check.real"), switches("real", view.real_dice)),
    pool("planning"),
    pool("complications"),
  );
}

/** @param {import("./kit.js").Kit} kit @param {string} number */
export function answer(kit, number) {
  const { say, view } = kit;
  const asked = view.proposals.find((proposal) => String(proposal.number) === number);
  const figure = kit.figure(asked.who);
  const action = asked.kind === "action";
  const rules = ({ difficulty, tag, free, words }) =>
    line(["rule", number, difficulty, tag, free], words);
  const accepts = ({ free, words }) => line(["accept", number, free], words);
  askFor(
    kit,
    `${kit.name(figure)} ${say(`proposal.${asked.kind}`)}`,
    [
      asked.kind === "weakness" && html("p", { class: "aside" }, read(figure.sheet.weakness)),
      asked.words && html("blockquote", {}, asked.words),
      action && terms(kit),
      action &&
        view.battle?.actor === asked.who &&
        tick(say("gm.answer.free"), { name: "free", value: "free" }),
      writing(say("gm.answer.reply"), { rows: 1 }),
    ],
    [
      [say("gm.answer.refuse"), ({ words }) => line(["refuse", number], words)],
      [say(action ? "gm.answer.accept" : "gm.answer.yes"), accepts],
      action && [say("gm.answer.rule"), rules],
    ],
  );
}
