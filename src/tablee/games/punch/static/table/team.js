// Who plays each Contractor, who is away, and bringing a character of one's own.

import { isSite } from "/static/js/addresses.js";
import { openDialog, toast } from "/static/js/dialogs.js";
import { button, html } from "/static/js/dom.js";
import { readJson } from "/static/js/files.js";
import { checkboxField, commandText, openFormDialog, selectField } from "./forms.js";

/** @param {import("./context.js").ToolContext} context */
export function team(context) {
  const { say, table } = context;
  const seats = table.body.players.map(({ name }, seat) => [seat, name]).slice(1);
  const then = (next) => () => {
    dialog.close();
    next();
  };
  const switches = (on, off, id) => async (event) => {
    const box = event.target;
    if (!(await context.command(`${box.checked ? on : off} ${id}`))) box.checked = !box.checked;
  };
  const member = (figure) =>
    html(
      "section",
      { class: "member", "data-member": figure.id },
      html(
        "header",
        {},
        html("h3", {}, context.name(figure)),
        button(
          say("tools.team.replace"),
          then(() => bring(context, figure.id)),
        ),
      ),
      seats.length > 1 &&
        selectField(say("tools.team.player"), seats, figure.seat, {
          onchange: ({ target }) => context.command(`give ${figure.id} ${target.value}`),
        }),
      checkboxField(say("tools.team.bot"), {
        checked: figure.delegated,
        onchange: switches("bot", "manual", figure.id),
      }),
      checkboxField(say("tools.team.away"), {
        checked: figure.away,
        onchange: switches("away", "back", figure.id),
      }),
    );
  const last = context.isMaster
    ? !isSite && html("p", { class: "aside" }, say("tools.team.late"))
    : button(
        say("tools.team.add"),
        then(() => bring(context)),
      );
  const dialog = openDialog(say("tools.team.title"), context.contractors.map(member), last);
}

/** @param {import("./context.js").ToolContext} context @param {string} [replaced] */
async function bring(context, replaced) {
  const workshop = await import("../workshop/store.js");
  const own = await workshop.loadDocuments("character").catch(() => []);
  const sendOwn = async (sheet) => {
    if (await context.command(commandText(["bring", replaced], JSON.stringify(sheet))))
      dialog.close();
  };
  const sheets = own.map(({ content }) => button(content.name, () => sendOwn(content)));
  const { say, data } = context;
  const spare = data.contractors
    .filter(([id]) => !context.figure(id))
    .map(([id, name, role]) => [id, `${name} · ${role}`]);
  const onchange = async ({ target }) => {
    const sheet = target.files[0] && (await readJson(target.files[0]).catch(toast));
    if (sheet) await sendOwn(sheet);
    target.value = "";
  };
  const file = html("input", { type: "file", accept: ".json,application/json", onchange });
  const dialog = openFormDialog(
    context,
    say("tools.bring.title"),
    [
      own.length > 0 && html("div", { class: "option" }, workshop.say("setup.own"), sheets),
      html("label", { class: "writing" }, say("tools.bring.file"), file),
      spare.length > 0 && selectField(say("tools.bring.ready"), spare, null, { name: "who" }),
    ],
    [
      spare.length > 0 && [
        say("tools.bring.send"),
        ({ who }) => commandText(["bring", replaced], who),
      ],
    ],
  );
}
