import { Mirror } from "./mirror.js";

/** @import { Session } from "../play/session.js" */

/** @typedef {{ name: string, online: boolean }} Friend */
/** @typedef {{ friends: Friend[], incoming: Friend[], outgoing: Friend[] }} FriendLists */

/**
 * The player's friends and the requests that wait for an answer, kept up to date.
 *
 * @extends {Mirror<FriendLists>}
 */
export class Friends extends Mirror {
  #session;

  /** @param {Session} session */
  constructor(session) {
    super(session, "friends.list");
    this.#session = session;
    session.on("event", ({ name, data }) => {
      if (name === "friends.presence" && this.value) {
        const friends = this.value.friends.map((friend) => (friend.name === data.name ? data : friend));
        this.replace({ ...this.value, friends });
      } else if (name.startsWith("friends.")) {
        this.reload();
      }
    });
  }

  /** @param {string} name */
  async request(name) {
    await this.#session.request("friends.request", { name });
    this.reload();
  }

  /** @param {string} name */
  async accept(name) {
    await this.#session.request("friends.accept", { name });
    this.reload();
  }
}
