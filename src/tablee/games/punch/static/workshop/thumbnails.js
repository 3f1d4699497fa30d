// Small pictures for lists and cards: a face, a weapon, a kind of ground, a whole plan.

import { byId, svg } from "/static/js/dom.js";
import { art, box, CELL, contractorToken, npcToken, PlanDrawing } from "./plan-drawing.js";
import { catalog } from "./store.js";

const picture = (kind, viewBox, ...content) =>
  svg("svg", { class: kind, viewBox, "aria-hidden": "true" }, content);

export const token = (...content) => picture("token", "-22 -22 44 44", content);

export function swatch(kind) {
  const ground = (name) => box([0, 0, 1, 1], { fill: `url(#punch-ground-${name})` });
  return picture("swatch", "0 0 40 40", ground("open"), ground(kind));
}

/** A ready-made Contractor has a face of their own. */
export function portrait({ name }) {
  const [id] = Object.entries(catalog.contractors).find(([, each]) => each.name === name) ?? [];
  return token(contractorToken(id));
}

export const gun = (id) =>
  picture("gun", "-33 -13 66 26", byId(`punch-weapon-${id}`) && art(`weapon-${id}`));

/** @param {boolean} [secrets] As for a PlanDrawing. */
export function planThumbnail(scene, secrets) {
  const drawing = new PlanDrawing(secrets);
  drawing.draw(scene);
  const { width, height } = scene.plan;
  const whole = picture("whole-plan", `0 0 ${width * CELL} ${height * CELL}`, drawing.element);
  return Object.assign(whole, { loaded: drawing.loaded });
}

const lineUp = (drawings) =>
  drawings.map((each, n) =>
    svg("g", { transform: `translate(${160 + (n - (drawings.length - 1) / 2) * 52} 44)` }, each),
  );

const BANNERS = {
  mission() {
    const scene = Object.values(catalog.missions)[0].scenes.find(({ plan }) => plan);
    const drawn = planThumbnail(scene).firstChild;
    return svg("g", { transform: "scale(.36) translate(-560 -290)" }, drawn);
  },
  character: () => lineUp(Object.keys(catalog.contractors).map(contractorToken)),
  tables: () =>
    lineUp([
      npcToken({ kind: "guard" }),
      npcToken({ kind: "gunner" }),
      npcToken({ kind: "leader" }),
      [art("die-green"), art("pips-5")],
      [art("die-red"), art("pips-3")],
    ]),
};

/** The illustration for a kind of document. */
export function banner(kind) {
  const sheets = ["ground-open", "grid"].map((name) =>
    box([0, 0, 8, 3], { fill: `url(#punch-${name})` }),
  );
  return picture("banner", "0 0 320 88", sheets, BANNERS[kind]());
}
