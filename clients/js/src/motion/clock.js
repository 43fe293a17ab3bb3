/** The weight of one snapshot in the averages. */
const SMOOTHING = 0.05;
/** The clock runs at most this much fast or slow to reach its estimate, which the eye does not notice. */
const MAX_SLEW = 0.05;
/** A difference of more than this is another clock, not jitter. */
const JUMP_MILLIS = 1000;

/** The server time at which to draw others: far enough in the past that the next snapshot has usually arrived. */
export class PlaybackClock {
  /** Server time minus local time when a snapshot arrives, on average. */
  #offsetMillis = NaN;
  #jitterMillis = 0;
  #delayMillis = 0;
  #shownOffsetMillis = 0;
  #readAt = 0;

  /**
   * @param {number} serverMillis a snapshot's time
   * @param {number} tickMillis
   * @param {number} now when it arrived
   */
  observe(serverMillis, tickMillis, now) {
    const surprise = serverMillis - now - this.#offsetMillis;
    const jumped = !(Math.abs(surprise) < JUMP_MILLIS);
    if (jumped) {
      this.#offsetMillis = serverMillis - now;
    } else {
      this.#offsetMillis += surprise * SMOOTHING;
      this.#jitterMillis += (Math.abs(surprise) - this.#jitterMillis) * SMOOTHING;
    }
    this.#delayMillis = Math.min(4 * tickMillis, 1.4 * tickMillis + 3 * this.#jitterMillis);
    if (jumped) this.#shownOffsetMillis = this.#offsetMillis - this.#delayMillis;
  }

  /** @param {number} now */
  read(now) {
    const limit = Math.max(0, now - this.#readAt) * MAX_SLEW;
    const wanted = this.#offsetMillis - this.#delayMillis - this.#shownOffsetMillis;
    this.#shownOffsetMillis += Math.min(limit, Math.max(-limit, wanted));
    this.#readAt = now;
    return now + this.#shownOffsetMillis;
  }
}
