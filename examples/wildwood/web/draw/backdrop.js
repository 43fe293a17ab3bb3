import { Terrain } from "@tessera/client";
import { noise } from "../art/noise.js";
import { Stage } from "./stage.js";

const SIDE = 44;
const TILES = ["grass", "flowers", "path", "sand", "water", "tree"];

/** @type {(x: number, y: number) => string} */
function clearing(x, y) {
  const fromPond = Math.hypot((x + 11) * 0.8, y - 3) + noise(x / 3, y / 3) * 1.5;
  if (fromPond < 4.6) return fromPond < 3.5 ? "water" : "sand";
  if (Math.abs(y + x * 0.45 - Math.sin(x / 3) * 1.2 - 1) < 1.2 && x > -6) return "path";
  if (Math.hypot(x * 0.62, y) + noise(x / 2, y / 2, 1) * 4 > 11.5) return "tree";
  return noise(x / 3, y / 3, 2) > 0.55 ? "flowers" : "grass";
}

/**
 * Draws a clearing behind the forms, since the real map comes only with a session.
 *
 * @param {HTMLCanvasElement} canvas
 */
export function drawBackdrop(canvas) {
  const tiles = Array.from({ length: SIDE * SIDE }, (_, at) =>
    clearing((at % SIDE) - SIDE / 2, Math.floor(at / SIDE) - SIDE / 2),
  );
  const terrain = new Terrain({
    map: "meadow",
    tickMillis: 0,
    columns: SIDE,
    rows: SIDE,
    tileMetres: 1,
    bodyRadius: 0,
    tileTypes: TILES.map((name) => ({ name, walkable: false })),
    tileRuns: tiles.flatMap((name) => [1, TILES.indexOf(name)]),
    portals: [],
  });
  new Stage(canvas, terrain).drawStill(terrain, { x: SIDE / 2, y: SIDE / 2 });
}
