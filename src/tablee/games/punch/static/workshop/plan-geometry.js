// A plan as data: its rows of terrain, where things stand, and a picture's place under the grid.

import { catalog, withDefaults } from "./store.js";

const OPEN = catalog.terrain.open;
const USUAL_SQUARES = 40;
/** A partial square at a picture's edge gets a row or a column only above this fraction. */
const MIN_EDGE_FRACTION = 0.15;

export const same = (one, other) => one?.[0] === other[0] && one[1] === other[1];
export const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

/** Row `y`, one sign a square. */
export function rowOf({ terrain, width }, y) {
  const expand = (_, count, sign) => sign.repeat(count);
  return (terrain[y] ?? "")
    .replace(/(\d+)(\D)/g, expand)
    .padEnd(width, OPEN)
    .slice(0, width);
}

const pack = (row) => row.replace(/(.)\1{2,}/g, (run, sign) => run.length + sign);

/** @param {number[]} zone It may reach past the plan. */
export function paint(plan, [left, top, wide, high], sign) {
  const [start, end] = [left, left + wide].map((x) => clamp(x, 0, plan.width));
  while (plan.terrain.length < plan.height) plan.terrain.push("");
  for (let y = Math.max(top, 0); y < Math.min(top + high, plan.height); y += 1) {
    const row = rowOf(plan, y);
    plan.terrain[y] = pack(row.slice(0, start) + sign.repeat(end - start) + row.slice(end));
  }
}

export const canStand = (plan, [x, y]) => !catalog.impassable.includes(rowOf(plan, y)[x]);

/** The squares of starts, NPCs, patrol stops, mines and the entry, as references into the scene. */
export const occupiedSquares = ({ start, npcs, mines, entry }) =>
  [...start, ...npcs.flatMap((npc) => [npc.at, ...npc.patrol]), ...mines, entry].filter(Boolean);

/** After a resize or a paint, move everything back inside the plan and off impassable squares. */
export function fitToPlan(scene) {
  const { plan, objectives } = scene;
  const within = (place) => {
    place[0] = clamp(place[0], 0, plan.width - 1);
    place[1] = clamp(place[1], 0, plan.height - 1);
  };
  const rows = Array.from({ length: plan.height }, (_, y) => rowOf(plan, y));
  plan.terrain = rows.map(pack);
  for (const { at } of [...plan.labels, ...objectives]) if (at) within(at);
  for (const zone of [...scene.known, ...objectives.map((each) => each.zone)].filter(Boolean)) {
    within(zone);
    zone[2] = Math.min(zone[2], plan.width - zone[0]);
    zone[3] = Math.min(zone[3], plan.height - zone[1]);
  }
  const squares = occupiedSquares(scene);
  for (const square of squares) within(square);
  const taken = new Set(squares.map(String));
  const passable = (x, y) => !catalog.impassable.includes(rows[y]?.[x] ?? catalog.impassable);
  for (const square of squares.filter(([x, y]) => !passable(x, y))) {
    const free = nearest(square, (x, y) => passable(x, y) && !taken.has(`${x},${y}`));
    taken.add(String(Object.assign(square, free)));
  }
}

function nearest([x, y], fits) {
  for (let far = 1; far < catalog.most.side; far += 1) {
    for (let along = -far; along <= far; along += 1) {
      const ring = [
        [x + along, y - far],
        [x + along, y + far],
        [x - far, y + along],
        [x + far, y + along],
      ];
      const found = ring.find((square) => fits(...square));
      if (found) return found;
    }
  }
}

/** The plan's size and the picture's offset, for a grid of `side` pixels through `corner`. */
export function gridOn(picture, side, corner = [0, 0]) {
  const [left, top] = corner.map((at) => at - Math.ceil(at / side - MIN_EDGE_FRACTION) * side);
  const squares = (pixels) => Math.max(1, Math.ceil(pixels / side - MIN_EDGE_FRACTION));
  return {
    width: squares(picture.width - left),
    height: squares(picture.height - top),
    picture: { ...picture, pixels_per_square: side, left, top },
  };
}

/** A bare plan with a guess at the grid. */
export function planUnder(picture) {
  const side = Math.max(1, Math.max(picture.width, picture.height) / USUAL_SQUARES);
  return withDefaults("plan", gridOn(picture, side));
}

/** From a point to a segment, in squares. */
export function distanceTo([x, y], [x1, y1, x2, y2]) {
  const [dx, dy] = [x2 - x1, y2 - y1];
  const along = clamp(((x - x1) * dx + (y - y1) * dy) / (dx * dx + dy * dy || 1), 0, 1);
  return Math.hypot(x1 + along * dx - x, y1 + along * dy - y);
}

/** @returns {number[][]} What is left of a wall once an opening is made along it. */
export function cutWall(wall, opening) {
  const [x1, y1, x2, y2] = wall;
  const [dx, dy] = [x2 - x1, y2 - y1];
  const length = Math.hypot(dx, dy);
  const ends = [opening.slice(0, 2), opening.slice(2)];
  const off = ([x, y]) => Math.abs((x - x1) * dy - (y - y1) * dx) / length;
  if (!length || ends.some((end) => off(end) > 0.1)) return [wall];
  const along = ends.map(([x, y]) => clamp(((x - x1) * dx + (y - y1) * dy) / length ** 2, 0, 1));
  const [from, to] = [Math.min(...along), Math.max(...along)];
  if (from === to) return [wall];
  const at = (part) => [x1 + part * dx, y1 + part * dy].map((each) => Number(each.toFixed(3)));
  return [from > 0 && [x1, y1, ...at(from)], to < 1 && [...at(to), x2, y2]].filter(Boolean);
}
