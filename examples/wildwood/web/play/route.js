import { metresBetween } from "./reach.js";

/** @import { Spot, Terrain } from "@tessera/client" */

const PROBE_METRES = 0.2;
const LOOK_AHEAD_TILES = 12;

/**
 * Where to head next on the way to a goal: straight at it if nothing is between, otherwise around. A goal that cannot
 * be reached is replaced by the nearest tile that can.
 *
 * @param {Terrain} terrain
 * @param {Spot} from
 * @param {Spot} goal
 * @returns {Spot}
 */
export function nextWaypoint(terrain, from, goal) {
  if (isClear(terrain, from, goal)) return goal;
  const ahead = tilesTowards(terrain, from, goal).slice(0, LOOK_AHEAD_TILES);
  return ahead.findLast((tile) => isClear(terrain, from, tile)) ?? ahead[0];
}

/** @type {(terrain: Terrain, from: Spot, to: Spot) => boolean} */
function isClear(terrain, from, to) {
  const probes = Math.ceil(metresBetween(from, to) / PROBE_METRES);
  for (let probe = 1; probe <= probes; probe++) {
    const share = probe / probes;
    if (!terrain.fits(from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share)) return false;
  }
  return true;
}

/**
 * The centres of the tiles on a shortest way, found breadth first.
 *
 * @type {(terrain: Terrain, from: Spot, goal: Spot) => Spot[]}
 */
function tilesTowards(terrain, from, goal) {
  const { columns } = terrain.scene;
  /** @param {number} tile */
  const centre = (tile) => ({ x: (tile % columns) + 0.5, y: Math.floor(tile / columns) + 0.5 });
  const start = Math.floor(from.y) * columns + Math.floor(from.x);
  /** @type {Map<number, number | undefined>} */
  const cameFrom = new Map([[start, undefined]]);
  let best = { tile: start, metres: Infinity };
  for (const tile of cameFrom.keys()) {
    const metres = metresBetween(centre(tile), goal);
    if (metres < best.metres) best = { tile, metres };
    if (metres < Math.SQRT1_2) break;
    for (const next of [tile - 1, tile + 1, tile - columns, tile + columns]) {
      const { x, y } = centre(next);
      if (!cameFrom.has(next) && terrain.fits(x, y)) cameFrom.set(next, tile);
    }
  }
  const way = [];
  for (let tile = /** @type {number | undefined} */ (best.tile); tile !== undefined; tile = cameFrom.get(tile)) {
    way.unshift(centre(tile));
  }
  return way;
}
