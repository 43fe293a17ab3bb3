/**
 * Keeps what was slow to make. Past its limit, it drops what has gone unused for longest.
 *
 * @template Value
 */
export class Cache {
  /** @type {Map<string, Value>} */
  #values = new Map();

  /** @param {number} limit */
  constructor(limit) {
    this.limit = limit;
  }

  /** @param {string} key */
  has(key) {
    return this.#values.has(key);
  }

  /**
   * @param {string} key
   * @param {() => Value} make
   */
  get(key, make) {
    const value = this.#values.get(key) ?? make();
    this.#values.delete(key);
    this.#values.set(key, value);
    if (this.#values.size > this.limit) this.#values.delete(this.#values.keys().next().value ?? key);
    return value;
  }
}
