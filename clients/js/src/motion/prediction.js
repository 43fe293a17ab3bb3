/** @import { Spot, Terrain } from "./terrain.js" */

/** @typedef {{ dx: number, dy: number }} Direction */
/** @typedef {Direction & { seq: number }} Input */
/** @typedef {(from: Spot) => Direction | null} Steer Chooses the step that starts at `from`; null stands still. */

/** With this many inputs unanswered the player stands, since the server is not keeping up. */
const MAX_UNACKNOWLEDGED = 10;
/** After a stall, at most this many steps are made up for. */
const MAX_LATE_STEPS = 3;
/** A smaller correction is blended in; a larger one is a teleport. */
const SNAP_METRES = 4;
const BLEND_MILLIS = 120;

/** Moves the player's own body ahead of the server, and mends the difference when the server answers. */
export class Prediction {
  /** @type {Terrain | null} */
  #terrain = null;
  /** @type {Input[]} */
  #unacknowledged = [];
  #seq = 0;
  #speed = 0;
  /** The latest step, which is drawn over the tick after `startedAt`. */
  #stride = { x: 0, y: 0, startedAt: -Infinity };
  #walking = false;
  /** What remained to be blended in at time `at`. */
  #correction = { x: 0, y: 0, at: 0 };

  /** @type {Spot} Where the server will have the body once it has applied every input. */
  position = { x: 0, y: 0 };
  /** How far the latest snapshot moved the prediction. */
  errorMetres = 0;

  /** A new connection numbers its inputs from 1, and the old one's are lost. */
  restart() {
    this.#unacknowledged = [];
    this.#seq = 0;
  }

  /**
   * Takes the steps that are due by `now`: one a tick while `steer` gives a direction.
   *
   * @param {number} now
   * @param {Steer} steer
   * @returns {Input[]} to be sent
   */
  advance(now, steer) {
    const terrain = this.#terrain;
    if (!terrain) return [];
    const { tickMillis } = terrain.scene;
    const inputs = [];
    while (now >= this.#stride.startedAt + tickMillis) {
      const direction = this.#unacknowledged.length < MAX_UNACKNOWLEDGED ? steer(this.position) : null;
      // Steps of one walk are exactly a tick apart, whenever the frames fall.
      const due = this.#stride.startedAt + tickMillis;
      const startedAt = this.#walking && now - due < MAX_LATE_STEPS * tickMillis ? due : now;
      this.#walking = direction !== null && (direction.dx !== 0 || direction.dy !== 0);
      if (!direction || !this.#walking) break;

      const input = { seq: ++this.#seq, dx: Math.fround(direction.dx), dy: Math.fround(direction.dy) };
      const to = terrain.step(this.position, input, this.#speed);
      this.#stride = { x: to.x - this.position.x, y: to.y - this.position.y, startedAt };
      this.position = to;
      this.#unacknowledged.push(input);
      inputs.push(input);
    }
    return inputs;
  }

  /**
   * Starts from the server's position and applies again the inputs that it has not seen.
   *
   * @param {Terrain} terrain
   * @param {Spot & { speed: number }} self
   * @param {number} ackSeq
   * @param {number} now
   */
  reconcile(terrain, self, ackSeq, now) {
    this.#unacknowledged = this.#unacknowledged.filter((input) => input.seq > ackSeq);
    let position = { x: self.x, y: self.y };
    for (const input of this.#unacknowledged) position = terrain.step(position, input, self.speed);

    const [errorX, errorY] = [this.position.x - position.x, this.position.y - position.y];
    const sameMap = this.#terrain?.scene.map === terrain.scene.map;
    this.errorMetres = sameMap ? Math.hypot(errorX, errorY) : 0;
    const kept = this.#remaining(now);
    this.#correction =
      sameMap && this.errorMetres < SNAP_METRES
        ? { x: this.#correction.x * kept + errorX, y: this.#correction.y * kept + errorY, at: now }
        : { x: 0, y: 0, at: now };
    this.position = position;
    this.#terrain = terrain;
    this.#speed = self.speed;
  }

  /**
   * Where to draw the body and, during a step, how it moves.
   *
   * @param {number} now
   */
  poseAt(now) {
    const tickMillis = this.#terrain?.scene.tickMillis ?? 1;
    const { x, y, startedAt } = this.#stride;
    const ahead = Math.min(1, Math.max(0, 1 - (now - startedAt) / tickMillis));
    const kept = this.#remaining(now);
    const perSecond = ahead > 0 ? 1000 / tickMillis : 0;
    return {
      x: this.position.x - x * ahead + this.#correction.x * kept,
      y: this.position.y - y * ahead + this.#correction.y * kept,
      vx: x * perSecond,
      vy: y * perSecond,
      ...(ahead > 0 && (x !== 0 || y !== 0) && { facing: Math.atan2(y, x) }),
    };
  }

  /** @param {number} now */
  #remaining(now) {
    return Math.exp(Math.min(0, this.#correction.at - now) / BLEND_MILLIS);
  }
}
