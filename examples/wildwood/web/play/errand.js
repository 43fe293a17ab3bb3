import { ARM_METRES, isLoot, isPrey, metresBetween } from "./reach.js";
import { nextWaypoint } from "./route.js";

/** @import { Entity, Frame, Spot, Steer } from "@tessera/client" */

const ATTACK_EVERY_MILLIS = 650;
const ARRIVED_METRES = 0.05;

/** What a click or a key set the player doing: walking to a place, or going up to something and dealing with it. */
export class Errand {
  /** @type {Spot | Entity | null} */
  goal = null;
  #attackedAt = -Infinity;
  #actions;

  /** @param {{ attack(target: Entity): void, pickUp(target: Entity): void }} actions */
  constructor(actions) {
    this.#actions = actions;
  }

  /**
   * @param {Frame} frame
   * @param {number} now
   */
  pursue(frame, now) {
    if (!this.goal || !("id" in this.goal)) return;
    const { id } = this.goal;
    const target = frame.others.find((entity) => entity.id === id);
    this.goal = target ?? null;
    if (!target || metresBetween(frame.self, target) > ARM_METRES) return;
    if (!isPrey(target)) {
      this.goal = null;
      if (isLoot(target)) this.#actions.pickUp(target);
    } else if (now - this.#attackedAt >= ATTACK_EVERY_MILLIS) {
      this.#attackedAt = now;
      this.#actions.attack(target);
    }
  }

  /**
   * @param {Frame} frame
   * @param {Spot} from
   * @returns {ReturnType<Steer>}
   */
  steer({ terrain, self }, from) {
    const goal = this.goal;
    if (!goal || ("id" in goal && metresBetween(from, goal) < ARM_METRES - 0.5)) return null;
    const next = nextWaypoint(terrain, from, goal);
    const metres = metresBetween(from, next);
    if (metres < ARRIVED_METRES) {
      this.goal = null;
      return null;
    }
    // The last step is a short one, so that it ends on the spot.
    const length = Math.max(metres, (self.speed * terrain.scene.tickMillis) / 1000);
    return { dx: (next.x - from.x) / length, dy: (next.y - from.y) / length };
  }
}
