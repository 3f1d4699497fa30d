// Keep what matters in sight: tokens stay legible at any zoom, and the plan follows the action.

import { byId } from "/static/js/dom.js";

const SMALLEST_TOKEN_PX = 26;
const FINGER_PX = 26;
const LARGEST_BOOST = 10;
/** Pixels a unit at which the plan's lettering is read: its smallest, of 15 units, takes 12. */
const LETTERING = 0.8;
/** Classes that plan.css hides lettering by, each for so many pixels a square or fewer. */
const DISTANCES = { "very-far": 12, far: 17, "not-near": 56 };
const MIDDLE = 0.3;
const IN_SIGHT = 0.45;

/** @param {import("./kit.js").Kit} kit */
export function followTheAction(kit) {
  const { table, board } = kit;
  let fit;
  const observer = new MutationObserver(() => {
    const zoom = kit.plan?.zoom;
    if (!zoom?.fit) return;
    // A card that takes room from the plan, or gives it back, leaves the squares their size.
    const change = fit / zoom.fit;
    fit = zoom.fit;
    if (change !== 1 && zoom.level > 1) zoom.zoomBy(change);
    fitTokens(kit);
  });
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
      plan.zoom.apply();
      const comfortable = FINGER_PX / pixelsASquare(kit);
      if (comfortable > 1 && matchMedia("(pointer: coarse)").matches) plan.zoom.zoomBy(comfortable);
      fit = plan.zoom.fit;
    }
    const actor = kit.figure(view.battle.actor) ?? (fresh ? kit.contractors[0] : null);
    const mine = actor?.at && (fresh || table.isLocalSeat(actor.seat));
    if (mine && (fresh || actor.id !== followed.actor)) lookAt(kit, actor.at, MIDDLE);
    const atStake = kit.figure(view.roll?.targets[0]) ?? view.roll?.who;
    if (atStake?.at && table.body.decision) lookAt(kit, atStake.at, MIDDLE);
    const place = board.querySelector("[data-pane=order] [aria-current]");
    if (place && view.battle.actor !== followed?.actor) {
      place.scrollIntoView({ block: "nearest", inline: "center" });
    }
    followed = { scene: view.scene.id, actor: view.battle.actor };
  });

  table.addEventListener("asked", () => {
    const { grids, decision } = table.picker;
    const mover = grids.length > 0 && decision !== asked && kit.figure(kit.view.battle.actor);
    if (mover) lookAt(kit, mover.at, IN_SIGHT);
    asked = decision ?? asked;
  });

  // Pointing at a face in the order of play tells which token it is.
  for (const type of ["pointerover", "focusin"]) {
    board.addEventListener(type, ({ target, pointerType }) => {
      board.querySelector(".sought")?.classList.remove("sought");
      const id = target.closest("[data-pane=order] [data-figure]")?.dataset.figure;
      const pointing = pointerType ? pointerType !== "touch" : target.matches(":focus-visible");
      if (id && pointing) byId(`figure-${id}`)?.classList.add("sought");
    });
  }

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
  const [pixels, { style, classList }] = [pixelsASquare(kit), kit.plan.surface];
  const boost = Math.min(Math.max(SMALLEST_TOKEN_PX / pixels, 1), LARGEST_BOOST);
  style.setProperty("--boost", boost.toFixed(2));
  style.setProperty("--lettering", ((LETTERING * kit.data.cell) / pixels).toFixed(2));
  for (const [name, most] of Object.entries(DISTANCES)) classList.toggle(name, pixels <= most);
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
