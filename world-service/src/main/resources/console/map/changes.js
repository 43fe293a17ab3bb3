import { isLayer, troubleOf } from "./scene.js";

/** @typedef {import("./scene.js").Cell} Cell */
/** @typedef {{ text: string, tone: import("../ui/layout.js").Tone }} Change */

/** @type {(a: Cell, b: Cell) => boolean} */
const overlap = (a, b) =>
  a.minX < b.maxX &&
  b.minX < a.maxX &&
  a.minY < b.maxY &&
  b.minY < a.maxY &&
  a.minLayer < b.maxLayer &&
  b.minLayer < a.maxLayer;

/**
 * Tells what happened between two looks at a space.
 *
 * @type {(before: Cell[], now: Cell[]) => Change[]}
 */
export function changesBetween(before, now) {
  /** @type {Change[]} */
  const changes = [];
  for (const cell of now) {
    const was = before.find(({ id }) => id === cell.id);
    const parent = before.find((other) => overlap(other, cell));
    if (!was) {
      changes.push({
        tone: "",
        text: `Cell ${cell.id} split off cell ${parent?.id}${isLayer(cell) ? " as a layer" : ""}`,
      });
    } else if (was.running && !cell.running) {
      changes.push({ tone: "bad", text: `Cell ${cell.id} is ${troubleOf(cell)}` });
    } else if (!was.running && cell.running) {
      changes.push({ tone: "good", text: `Cell ${cell.id} runs on ${cell.zone}` });
    } else if (cell.running && was.zone !== cell.zone) {
      changes.push({ tone: "", text: `Cell ${cell.id} moved to ${cell.zone}` });
    }
  }
  for (const gone of before.filter((cell) => !now.some(({ id }) => id === cell.id))) {
    const heirs = now.filter((cell) => overlap(cell, gone)).map((cell) => `cell ${cell.id}`);
    changes.push({ tone: "", text: `Cell ${gone.id} merged into ${heirs.join(" and ")}` });
  }
  return changes;
}
