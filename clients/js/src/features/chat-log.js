/** @import { Page } from "./paging.js" */

/** @typedef {"nearby" | "whisper" | "party" | "guild" | "realm"} Channel */
/** @typedef {{ id: string, channel: Channel, from: string, to: string, text: string, at: number }} Message */

export const MAX_KEPT = 300;

/** One channel's latest messages, each once, and where its history goes on. */
export class ChatLog {
  /** @type {Message[]} Oldest first. */
  messages = [];
  #next = "";

  /** The `after` of the page before the oldest message; empty if there is none, or no room for it. */
  get next() {
    return this.messages.length < MAX_KEPT ? this.#next : "";
  }

  /**
   * @param {Message} message
   * @returns {boolean} whether it is new
   */
  add(message) {
    if (this.messages.some(({ id }) => id === message.id)) return false;
    this.#keep([...this.messages, message]);
    return true;
  }

  /** @param {Page<Message>} page */
  addOlder({ items, next }) {
    const known = new Set(this.messages.map(({ id }) => id));
    this.#keep([...items.filter(({ id }) => !known.has(id)).reverse(), ...this.messages]);
    this.#next = next;
  }

  /**
   * Messages may have been missed before the newest page, so what is older goes, and paging brings it back whole.
   *
   * @param {Page<Message>} page
   */
  restartFrom(page) {
    const since = page.next ? (page.items.at(-1)?.at ?? 0) : 0;
    this.messages = this.messages.filter(({ at }) => at >= since);
    this.addOlder(page);
  }

  /** @param {Message[]} messages */
  #keep(messages) {
    this.messages = messages.sort((a, b) => a.at - b.at).slice(-MAX_KEPT);
  }
}
