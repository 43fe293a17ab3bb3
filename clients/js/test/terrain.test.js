import assert from "node:assert/strict";
import { test } from "node:test";
import { Terrain } from "../src/index.js";
import { SCENE } from "./fixtures.js";

const terrain = new Terrain(SCENE);
const CLEARANCE = SCENE.bodyRadius + 1 / 128;

test("a long direction is clamped, a short one is kept, and one that is not finite stands still", () => {
  assert.deepEqual(terrain.step({ x: 5, y: 5 }, { dx: 8, dy: 0 }, 5), { x: 5.5, y: 5 });
  assert.deepEqual(terrain.step({ x: 5, y: 5 }, { dx: 0, dy: 0.5 }, 5), { x: 5, y: 5.25 });
  assert.deepEqual(terrain.step({ x: 5, y: 5 }, { dx: NaN, dy: 1 }, 5), { x: 5, y: 5 });
});

test("a body slides along a wall", () => {
  assert.deepEqual(terrain.step({ x: 5, y: 19.5 }, { dx: 3, dy: 4 }, 12.5), { x: 5.75, y: 20 - CLEARANCE });
});

test("no speed jumps a wall or leaves the map", () => {
  assert.equal(terrain.step({ x: 5, y: 25 }, { dx: 0, dy: -1 }, 100).y, 21 + CLEARANCE);
  assert.equal(terrain.step({ x: 5, y: 5 }, { dx: -1, dy: 0 }, 100).x, CLEARANCE);
});
