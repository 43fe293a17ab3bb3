import { Emitter } from "../emitter.js";
import { TesseraError } from "../error.js";
import { ChatLog, MAX_KEPT } from "./chat-log.js";
import { Mirror } from "./mirror.js";

/** @import { Session } from "../play/session.js" */
/** @import { Channel, Message } from "./chat-log.js" */
/** @import { Page, Paging } from "./paging.js" */

/**
 * @typedef {object} ChatTopics
 * @property {Message} message one has just been said, by the player too; once for each
 * @property {undefined} change the messages differ, also by history
 * @property {unknown} error history could not be loaded
 */

/** @type {Channel[]} */
const CHANNELS = ["nearby", "whisper", "party", "guild", "realm"];
const NO_HISTORY = ["no_party", "no_guild"];

/**
 * What the player says and hears. It starts with each channel's newest page, and loads that again after missed events.
 *
 * @extends {Emitter<ChatTopics>}
 */
export class Chat extends Emitter {
  #logs = Object.fromEntries(CHANNELS.map((channel) => [channel, new ChatLog()]));
  #session;

  /** @param {Session} session */
  constructor(session) {
    super();
    this.#session = session;
    session.on("event", ({ name, data }) => {
      if (name === "chat.message") this.#hear(data);
    });
    for (const channel of CHANNELS) {
      /** @type {Mirror<Page<Message>>} */
      const newest = new Mirror(session, "chat.history", { channel });
      newest.on("change", (page) => {
        this.#logs[channel].restartFrom(page);
        this.emit("change", undefined);
      });
      newest.on("error", (error) => {
        if (!(error instanceof TesseraError && NO_HISTORY.includes(error.code))) this.emit("error", error);
      });
    }
  }

  /**
   * The latest 300 at most, oldest first.
   *
   * @param {Channel} [channel] all, if left out
   */
  messages(channel) {
    const all = (channel ? [channel] : CHANNELS).flatMap((each) => this.#logs[each].messages);
    return all.sort((a, b) => a.at - b.at).slice(-MAX_KEPT);
  }

  /** @param {Channel} channel */
  hasOlder(channel) {
    return this.#logs[channel].next !== "";
  }

  /**
   * Adds a page of history to the messages.
   *
   * @param {Channel} channel
   */
  async loadOlder(channel) {
    const log = this.#logs[channel];
    const after = log.next;
    if (!after) return;
    const page = await this.history(channel, { after });
    if (log.next !== after) return;
    log.addOlder(page);
    this.emit("change", undefined);
  }

  /**
   * Any page, newest first, which is not kept.
   *
   * @param {Channel} channel
   * @param {Paging & { name?: string }} [query] `name` picks the whispers with one character
   * @returns {Promise<Page<Message>>}
   */
  history(channel, query) {
    return this.#session.request("chat.history", { channel, ...query });
  }

  /**
   * @param {Exclude<Channel, "whisper">} channel
   * @param {string} text
   */
  async send(channel, text) {
    return this.#hear(await this.#session.request(channel === "nearby" ? "chat.say" : `chat.${channel}`, { text }));
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  async whisper(name, text) {
    return this.#hear(await this.#session.request("chat.whisper", { name, text }));
  }

  /**
   * Keeps that character's latest messages for a game master.
   *
   * @param {string} name
   * @param {string} reason
   * @returns {Promise<{ id: string }>}
   */
  report(name, reason) {
    return this.#session.request("chat.report", { name, reason });
  }

  /** @param {Message} message */
  #hear(message) {
    if (this.#logs[message.channel]?.add(message)) {
      this.emit("message", message);
      this.emit("change", undefined);
    }
    return message;
  }
}
