import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Terrain } from "../src/motion/terrain.js";
import { SnapshotDecoder } from "../src/wire/snapshot.js";

const vectors = (name) =>
  JSON.parse(readFileSync(new URL(`../../../libs/protocol/vectors/${name}.json`, import.meta.url), "utf8"));

function expected({ facingSteps, health, ...fields }) {
  const records = health ? { health: { points: health[0], max: health[1] } } : {};
  return { ...fields, facing: facingSteps / (256 / (2 * Math.PI)), records };
}

test("the shared snapshot vectors decode to their views", () => {
  const decoder = new SnapshotDecoder();
  decoder.schema = [{ name: "health", fields: ["points", "max"] }];
  for (const snapshot of vectors("snapshots").snapshots) {
    const view = decoder.apply(new Uint8Array(Buffer.from(snapshot.bytes.join("").replaceAll(" ", ""), "hex")));
    assert.deepEqual([view.tick, view.ackSeq], [snapshot.tick, snapshot.ackSeq]);
    assert.deepEqual([view.self, ...view.others.values()], [snapshot.self, ...snapshot.others].map(expected));
  }
});

test("the shared movement vectors end where they say", () => {
  const { scene, steps } = vectors("movement");
  const terrain = new Terrain(scene);
  for (const { about, from, direction, speed, to } of steps) {
    const { x, y } = terrain.step({ x: from[0], y: from[1] }, { dx: direction[0], dy: direction[1] }, speed);
    assert.ok(Math.hypot(x - to[0], y - to[1]) < 1e-9, `${about}: ${x}, ${y}`);
  }
});
