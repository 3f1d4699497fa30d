// Keep what matters in sight: tokens stay legible at any zoom, and the plan follows the action.

const SMALLEST_TOKEN_PX = 21;
const FINGER_PX = 26;
const LARGEST_BOOST = 10;
const MIDDLE = 0.3;
const IN_SIGHT = 0.45;

/** @param {import("./kit.js").Kit} kit */
export function followTheAction(kit) {
  const { table, board } = kit;
  const observer = new MutationObserver(() => fitTokens(kit));
  let watched;
  let followed;
  let asked;

  table.addEventListener("update", () => {
    const { plan, view } = kit;
    if (!view?.battle || !plan?.zoom.fit) return;
    const fresh = plan !== watched || view.scene.id !== followed?.scene;
    if (fresh) {
      watched = plan;
      observer.observe(plan.surface, { attributeFilter: ["viewBox"] });
      plan.zoom.framed = false;
      plan.zoom.follow();
      const comfortable = FINGER_PX / pixelsASquare(kit);
      if (comfortable > 1 && matchMedia("(pointer: coarse)").matches) plan.zoom.zoomBy(comfortable);
      fitTokens(kit);
    }
    const actor = kit.figure(view.battle.actor) ?? (fresh ? kit.contractors[0] : null);
    const mine = actor?.at && (fresh || table.holds(actor.seat));
    if (mine && (fresh || actor.id !== followed.actor)) lookAt(kit, actor.at, MIDDLE);
    const defender = view.roll?.purpose === "defence" && view.roll.who;
    if (defender?.at && table.body.decision) lookAt(kit, defender.at, IN_SIGHT);
    const place = board.querySelector(".place[aria-current]");
    if (place && view.battle.actor !== followed?.actor) {
      place.scrollIntoView({ block: "nearest", inline: "center" });
    }
    followed = { scene: view.scene.id, actor: view.battle.actor };
  });

  // The client draws every mask alike, over everything. Here they go under the tokens, by verb.
  table.addEventListener("asked", () => {
    const { grids, decision } = table.gestures;
    for (const { element, template } of grids) {
      element.dataset.verb = template.split(" ")[0];
      const layer = board.querySelector("[data-layer=reach]");
      if (element.parentNode !== layer) layer.append(element);
    }
    const mover = grids.length > 0 && decision !== asked && kit.figure(kit.view.battle.actor);
    if (mover) lookAt(kit, mover.at, IN_SIGHT);
    asked = decision ?? asked;
  });

  board.addEventListener("click", ({ target }) => {
    const { figure, goal } = target.closest("[data-figure], [data-goal]")?.dataset ?? {};
    if (table.replaying || target.closest("[data-pane=desk]")) return;
    const onPlan = kit.plan?.surface.contains(target);
    if (goal && !onPlan) board.classList.remove("dossier-open");
    const square = goal ? placeOf(kit, kit.view.battle.objectives[goal]) : kit.figure(figure)?.at;
    if (square && !onPlan) lookAt(kit, square, MIDDLE);
    if (figure && !(onPlan && kit.isMaster)) openSheet(board, figure);
  });
}

const pixelsASquare = ({ plan, data }) => data.cell * plan.zoom.fit * plan.zoom.level;

function fitTokens(kit) {
  if (!kit.plan) return;
  const boost = Math.min(Math.max(SMALLEST_TOKEN_PX / pixelsASquare(kit), 1), LARGEST_BOOST);
  kit.plan.surface.style.setProperty("--boost", boost.toFixed(2));
  kit.plan.surface.classList.toggle("far", boost > 1.2);
  kit.plan.surface.classList.toggle("very-far", boost > 2.5);
}

/** @param {number} slack The share of the pane by which it may stay off centre. */
function lookAt(kit, square, slack) {
  const { zoom } = kit.plan;
  const wanted = kit.centre(square);
  const seen = [zoom.box.width, zoom.box.height].map((side) => side / (zoom.fit * zoom.level));
  const off = (axis) => Math.abs(wanted[axis] - zoom.centre[axis]) >= seen[axis] * slack;
  if (!off(0) && !off(1)) return;
  zoom.centre = wanted;
  zoom.apply();
}

function placeOf(kit, { at, zone, npcs }) {
  const named = npcs.map((id) => kit.figure(id)).find((figure) => figure?.at && !figure.follows);
  return at ?? named?.at ?? (zone && [zone[0] + zone[2] / 2, zone[1] + zone[3] / 2]);
}

function openSheet(board, id) {
  const sheets = [...board.querySelectorAll("[data-sheet]")];
  const wanted = sheets.find((sheet) => sheet.dataset.sheet === id);
  if (!wanted) return;
  for (const sheet of sheets) sheet.open = sheet === wanted;
  wanted.scrollIntoView({ block: "nearest" });
}
