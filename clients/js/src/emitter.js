/**
 * Typed notifications. A listener that throws is logged, and disturbs neither the others nor the sender.
 *
 * @template {Record<string, unknown>} Topics what each topic carries
 */
export class Emitter {
  /** @type {Map<keyof Topics, Set<(value: any) => void>>} */
  #listeners = new Map();

  /**
   * @template {keyof Topics} Topic
   * @param {Topic} topic
   * @param {(value: Topics[Topic]) => void} listener
   * @returns {() => void} removes the listener
   */
  on(topic, listener) {
    const listeners = this.#listeners.get(topic) ?? new Set();
    this.#listeners.set(topic, listeners.add(listener));
    return () => void listeners.delete(listener);
  }

  /**
   * @protected
   * @template {keyof Topics} Topic
   * @param {Topic} topic
   * @param {Topics[Topic]} value
   */
  emit(topic, value) {
    for (const listener of [...(this.#listeners.get(topic) ?? [])]) {
      try {
        listener(value);
      } catch (error) {
        console.error(`A listener of "${String(topic)}" failed`, error);
      }
    }
  }
}
