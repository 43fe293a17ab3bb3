/** @typedef {{ x: number, y: number }} Point */
/**
 * @typedef {{ id: string, zone: string, running: boolean, minX: number, minY: number, maxX: number, maxY: number,
 *   minLayer: number, maxLayer: number, pinned: boolean, pinnedTo: string, players: number, entities: number,
 *   ghosts: number, load: number, tickMillis: number }} Cell
 */
/** @typedef {Point & { id: string, kind: string, name: string, cell: string }} Dot */
/** @typedef {{ axis: "x" | "y", at: number }} Cut */
/**
 * What the map's parts share.
 *
 * @typedef {object} Scene
 * @property {string} map
 * @property {{ realm: string, space: string }} where
 * @property {Cell[]} cells
 * @property {Dot[]} entities
 * @property {{ cell?: string, entity?: string, point?: Point }} chosen
 * @property {Cut} [cut] the line that is being picked in the chosen cell
 */

/** @type {(cell: Cell, point: Point) => boolean} */
export const contains = (cell, { x, y }) => x >= cell.minX && x < cell.maxX && y >= cell.minY && y < cell.maxY;

/** @param {Scene} scene */
export const chosenCell = (scene) => scene.cells.find(({ id }) => id === scene.chosen.cell);

/** @param {Cell} cell */
export const isLayer = (cell) => cell.maxLayer - cell.minLayer < 1;

/** @param {Cell} cell */
export const layerName = (cell) => `layer ${Math.round(cell.minLayer * 100)}–${Math.round(cell.maxLayer * 100)}%`;

/** @param {Cell} cell one that is not running */
export const troubleOf = (cell) => (cell.zone ? `not running on ${cell.zone}` : "waiting for a zone");

/** @type {(cell: Cell, axis: "x" | "y") => [number, number]} */
export const extent = (cell, axis) => (axis === "x" ? [cell.minX, cell.maxX] : [cell.minY, cell.maxY]);
