// Who plays each Contractor, who is away, and bringing a character of one's own.

import { openDialog, toast } from "/static/js/dialogs.js";
import { button, html } from "/static/js/dom.js";
import { readJson } from "/static/js/files.js";
import { askFor, line, menu, tick } from "./forms.js";

/** @param {import("./kit.js").Kit} kit */
export function team(kit) {
  const { say, table } = kit;
  const seats = table.body.players.map(({ name }, seat) => [seat, name]).slice(1);
  const then = (next) => () => {
    dialog.close();
    next();
  };
  const switches = (on, off, id) => async (event) => {
    const box = event.target;
    if (!(await kit.command(`${box.checked ? on : off} ${id}`))) box.checked = !box.checked;
  };
  const member = (figure) =>
    html(
      "section",
      { class: "member", "data-member": figure.id },
      html(
        "header",
        {},
        html("h3", {}, kit.name(figure)),
        button(
          say("tools.team.replace"),
          then(() => bring(kit, figure.id)),
        ),
      ),
      seats.length > 1 &&
        menu(say("tools.team.player"), seats, figure.seat, {
          onchange: ({ target }) => kit.command(`give ${figure.id} ${target.value}`),
        }),
      tick(say("tools.team.bot"), {
        checked: figure.delegated,
        onchange: switches("bot", "manual", figure.id),
      }),
      tick(say("tools.team.away"), {
        checked: figure.away,
        onchange: switches("away", "back", figure.id),
      }),
    );
  const last = kit.isMaster
    ? html("p", { class: "aside" }, say("tools.team.late"))
    : button(
        say("tools.team.add"),
        then(() => bring(kit)),
      );
  const dialog = openDialog(say("tools.team.title"), kit.contractors.map(member), last);
}

/** @param {import("./kit.js").Kit} kit @param {string} [replaced] */
async function bring(kit, replaced) {
  const workshop = await import("../workshop/store.js");
  const own = await workshop.mine("character").catch(() => []);
  const sendOwn = async (sheet) => {
    if (await kit.command(line(["bring", replaced], JSON.stringify(sheet)))) dialog.close();
  };
  const sheets = own.map(({ content }) => button(content.name, () => sendOwn(content)));
  const { say, data } = kit;
  const spare = data.contractors
    .filter(([id]) => !kit.figure(id))
    .map(([id, name, role]) => [id, `${name} · ${role}`]);
  const onchange = async ({ target }) => {
    const sheet = target.files[0] && (await readJson(target.files[0]).catch(toast));
    if (sheet) await sendOwn(sheet);
    target.value = "";
  };
  const file = html("input", { type: "file", accept: ".json,application/json", onchange });
  const dialog = askFor(
    kit,
    say("tools.bring.title"),
    [
      own.length > 0 && html("div", { class: "option" }, workshop.say("setup.own"), sheets),
      html("label", { class: "writing" }, say("tools.bring.file"), file),
      spare.length > 0 && menu(say("tools.bring.ready"), spare, null, { name: "who" }),
    ],
    [spare.length > 0 && [say("tools.bring.send"), ({ who }) => line(["bring", replaced], who)]],
  );
}
