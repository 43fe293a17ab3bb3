import { Emitter } from "../emitter.js";
import { TesseraError } from "../error.js";

/** @import { Session } from "../play/session.js" */

/**
 * @template Value
 * @typedef {{ change: Value, error: unknown }} MirrorTopics
 */

const RETRY_MILLIS = 2000;

/**
 * A copy of something that the server holds. It loads at once, and again whenever the session has missed events.
 *
 * @template Value
 * @extends {Emitter<MirrorTopics<Value>>}
 */
export class Mirror extends Emitter {
  #session;
  #request;
  #args;
  #loading = false;
  #stale = false;

  /** @type {Value | null} Null until it has loaded. */
  value = null;

  /**
   * @param {Session} session
   * @param {string} request the one that answers with the whole value
   * @param {object} [args]
   */
  constructor(session, request, args) {
    super();
    this.#session = session;
    this.#request = request;
    this.#args = args;
    session.on("refresh", () => this.reload());
    this.reload();
  }

  /** Asks the server again. Calls during one load share the next. */
  reload() {
    this.#stale = true;
    if (!this.#loading) void this.#load();
  }

  /**
   * @protected
   * @param {Value} value newer than the answer to any load under way
   */
  replace(value) {
    this.#stale ||= this.#loading;
    this.value = value;
    this.emit("change", value);
  }

  /**
   * Makes a request that changes the value, and loads it again: after a refusal too, which may mean that it is old.
   *
   * @protected
   * @param {string} request
   * @param {object} [args]
   */
  change(request, args) {
    return this.#session.request(request, args).finally(() => this.reload());
  }

  async #load() {
    this.#loading = true;
    while (this.#stale && this.#session.status.state !== "closed") {
      this.#stale = false;
      try {
        const value = await this.#session.request(this.#request, this.#args);
        // An answer that something overtook is shown only in place of nothing.
        if (this.#stale && this.value) continue;
        this.value = value;
        this.emit("change", value);
      } catch (error) {
        if (error instanceof TesseraError && error.retryable) {
          this.#stale = true;
          await new Promise((resolve) => setTimeout(resolve, RETRY_MILLIS));
        } else if (!(error instanceof TesseraError && error.code === "closed")) {
          this.emit("error", error);
        }
      }
    }
    this.#loading = false;
  }
}
