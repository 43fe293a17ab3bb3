import { Mirror } from "./mirror.js";

/** @import { Session } from "../play/session.js" */

/** @typedef {{ id: string, name: string, online: boolean, map: string }} Friend */
/** @typedef {{ friends: Friend[], incoming: Friend[], outgoing: Friend[], blocked: Friend[] }} FriendLists */

/**
 * The player's friends, blocks and the requests that wait for an answer, kept up to date.
 *
 * @extends {Mirror<FriendLists>}
 */
export class Friends extends Mirror {
  /** @param {Session} session */
  constructor(session) {
    super(session, "friends.list");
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
  request(name) {
    return this.change("friends.request", { name });
  }

  /** @param {string} name */
  accept(name) {
    return this.change("friends.accept", { name });
  }

  /**
   * Turns down their request, or takes back the player's.
   *
   * @param {string} name
   */
  decline(name) {
    return this.change("friends.decline", { name });
  }

  /** @param {string} name */
  remove(name) {
    return this.change("friends.remove", { name });
  }

  /** @param {string} name */
  block(name) {
    return this.change("friends.block", { name });
  }

  /** @param {string} name */
  unblock(name) {
    return this.change("friends.unblock", { name });
  }
}
