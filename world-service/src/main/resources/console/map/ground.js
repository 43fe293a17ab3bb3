import { h } from "../ui/dom.js";

/**
 * @typedef {{ tileMetres: number, columns: number, rows: number, tileTypes: { name: string, walkable: boolean }[],
 *   tileRuns: number[] }} Ground
 */

/**
 * A game's tiles have only names. Common ones get a fitting colour, dark enough for the zones' to show.
 *
 * @type {[RegExp, string][]}
 */
const FAMILIAR = [
  [/water|river|sea|lake|pool/, "#17334f"],
  [/tree|forest|bush/, "#101615"],
  [/flower/, "#272f2d"],
  [/grass|moss/, "#222a28"],
  [/path|road|sand|dirt|bridge/, "#3f3f3b"],
  [/lava/, "#5a2a1c"],
];

/** @param {Ground["tileTypes"][number]} tile */
const colourOf = ({ name, walkable }) =>
  FAMILIAR.find(([pattern]) => pattern.test(name))?.[1] ?? (walkable ? "#454a52" : "#191c22");

/**
 * One pixel for each tile.
 *
 * @param {Ground} ground
 */
export function paintGround({ columns, rows, tileTypes, tileRuns }) {
  const picture = h("canvas", { width: columns, height: rows });
  const pen = /** @type {CanvasRenderingContext2D} */ (picture.getContext("2d"));
  const colours = tileTypes.map(colourOf);
  for (let run = 0, tile = 0; run < tileRuns.length; run += 2) {
    pen.fillStyle = colours[tileRuns[run + 1]];
    for (const end = tile + tileRuns[run]; tile < end;) {
      const length = Math.min(end - tile, columns - (tile % columns));
      pen.fillRect(tile % columns, Math.floor(tile / columns), length, 1);
      tile += length;
    }
  }
  return picture;
}
