import { PlaybackClock } from "../motion/clock.js";
import { Prediction } from "../motion/prediction.js";
import { Terrain } from "../motion/terrain.js";
import { Track } from "../motion/track.js";
import { SnapshotDecoder } from "../wire/snapshot.js";

/** @import { RecordSchema, Scene } from "../wire/messages.js" */
/** @import { Entity, View } from "../wire/snapshot.js" */

/**
 * @typedef {object} Frame What to draw at one moment.
 * @property {Terrain} terrain
 * @property {Entity} self at its predicted position
 * @property {Entity[]} others in their latest state, at interpolated positions
 */

/** What one client knows of the world: the latest view, and the motion around it. */
export class World {
  #decoder = new SnapshotDecoder();
  #clock = new PlaybackClock();
  /** @type {Map<string, Track>} */
  #tracks = new Map();
  /** @type {Terrain | null} */
  #announced = null;

  prediction = new Prediction();
  /** @type {Terrain | null} */
  terrain = null;
  /** @type {View | null} */
  view = null;

  /** @param {RecordSchema[]} schema of a new connection */
  connected(schema) {
    this.#decoder.schema = schema;
    this.prediction.restart();
  }

  /**
   * The scene takes effect with the next snapshot, so that no frame shows one map's entities on another.
   *
   * @param {Scene} scene
   */
  announce(scene) {
    this.#announced = new Terrain(scene);
  }

  /**
   * @param {Uint8Array} snapshot
   * @param {number} now
   */
  apply(snapshot, now) {
    const terrain = this.#announced;
    if (!terrain) throw new RangeError("A snapshot came before any scene");
    const view = this.#decoder.apply(snapshot);
    const { map, tickMillis } = terrain.scene;
    const arrived = map !== this.terrain?.scene.map;
    if (arrived) this.#tracks.clear();
    this.terrain = terrain;
    this.view = view;

    const serverMillis = view.tick * tickMillis;
    this.#clock.observe(serverMillis, tickMillis, now);
    for (const id of view.left) this.#tracks.delete(id);
    for (const [id, entity] of view.others) {
      const track = this.#tracks.get(id) ?? new Track();
      track.add(serverMillis, entity, tickMillis);
      this.#tracks.set(id, track);
    }
    this.prediction.reconcile(terrain, view.self, view.ackSeq, now);
    return { view, arrivedOn: arrived ? terrain : null };
  }

  /**
   * @param {number} now
   * @returns {Frame | null}
   */
  frame(now) {
    if (!this.view || !this.terrain) return null;
    const serverMillis = this.#clock.read(now);
    return {
      terrain: this.terrain,
      self: { ...this.view.self, ...this.prediction.poseAt(now) },
      others: Array.from(this.view.others, ([id, entity]) => ({
        ...entity,
        ...this.#tracks.get(id)?.poseAt(serverMillis),
      })),
    };
  }
}
