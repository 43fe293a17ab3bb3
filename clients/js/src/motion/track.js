/** @typedef {{ x: number, y: number, z: number, facing: number }} Pose */

/** More than the playback clock's longest delay. */
const MAX_SAMPLES = 8;
/** An entity that went further between two snapshots is shown to jump, not to slide. */
const TELEPORT_METRES = 6;
/** The ticks between two updates of a distant entity in a crowd. */
const SKIPPED_TICKS = 2;

/** One entity's recent poses, and those in between. */
export class Track {
  /** @type {{ millis: number, pose: Pose }[]} */
  #samples = [];
  /** Where the server last put the entity, and when. */
  #told = { millis: 0, x: NaN, y: NaN };

  /**
   * An entity that moves but is in the same place is one of those that a crowded view updates less often. It is taken
   * to have gone on, but no further than until its next update.
   *
   * @param {number} millis
   * @param {Pose & { vx: number, vy: number }} seen
   * @param {number} tickMillis
   */
  add(millis, seen, tickMillis) {
    if (seen.x !== this.#told.x || seen.y !== this.#told.y) this.#told = { millis, x: seen.x, y: seen.y };
    const seconds = Math.min(millis - this.#told.millis, SKIPPED_TICKS * tickMillis) / 1000;
    const pose = { ...seen, x: seen.x + seen.vx * seconds, y: seen.y + seen.vy * seconds };
    // Ticks may repeat when another zone takes over, and then the later word counts.
    this.#samples = this.#samples.filter((sample) => sample.millis < millis).slice(1 - MAX_SAMPLES);
    this.#samples.push({ millis, pose });
  }

  /**
   * Outside the known time the entity stands at the nearer end, since a guess would have to be taken back.
   *
   * @param {number} millis
   * @returns {Pose}
   */
  poseAt(millis) {
    const samples = this.#samples;
    const next = samples.findIndex((sample) => sample.millis > millis);
    const before = samples[next < 0 ? samples.length - 1 : Math.max(0, next - 1)];
    const after = next < 0 ? before : samples[next];
    const [from, to] = [before.pose, after.pose];
    const slides = before !== after && Math.hypot(to.x - from.x, to.y - from.y) < TELEPORT_METRES;
    const share = slides ? (millis - before.millis) / (after.millis - before.millis) : 0;
    const turn = to.facing - from.facing;
    return {
      x: from.x + (to.x - from.x) * share,
      y: from.y + (to.y - from.y) * share,
      z: from.z + (to.z - from.z) * share,
      facing: from.facing + Math.atan2(Math.sin(turn), Math.cos(turn)) * share,
    };
  }
}
