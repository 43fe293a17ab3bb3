import { Mirror } from "./mirror.js";

/** @import { Session } from "../play/session.js" */

/**
 * @typedef {object} PartyMember
 * @property {string} id
 * @property {string} name
 * @property {boolean} online
 * @property {string} map
 * @property {number} line
 * @property {string} instance
 * @property {number} x
 * @property {number} y
 * @property {Record<string, Record<string, any> | undefined>} records the game's state that everyone may see
 */

/** @typedef {{ id: string, leader: string, members: PartyMember[], invitations: { name: string }[] }} Roster */

/**
 * The player's party and invitations, kept up to date. The members' places and records move only while followed.
 *
 * @extends {Mirror<Roster>}
 */
export class Party extends Mirror {
  /** @type {Set<symbol>} */
  #followers = new Set();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #followMillis;

  /**
   * @param {Session} session
   * @param {{ followMillis?: number }} [options]
   */
  constructor(session, { followMillis = 1000 } = {}) {
    super(session, "party.get");
    this.#followMillis = followMillis;
    session.on("event", ({ name }) => {
      if (name.startsWith("party.")) this.reload();
    });
    // Timed from each answer, so that a slow server is not asked faster than it answers.
    this.on("change", () => this.#schedule());
    this.on("error", () => this.#schedule());
  }

  /**
   * Asks again once a second while there is a party, or an invitation, of whose expiry no event tells.
   *
   * @returns {() => void} stops, unless others still follow
   */
  follow() {
    const follower = Symbol();
    if (this.#followers.add(follower).size === 1) this.#schedule();
    return () => {
      if (this.#followers.delete(follower) && this.#followers.size === 0) this.#schedule();
    };
  }

  /** @param {string} name */
  invite(name) {
    return this.change("party.invite", { name });
  }

  /**
   * Joins whoever invited.
   *
   * @param {string} name
   */
  accept(name) {
    return this.change("party.accept", { name });
  }

  /** @param {string} name */
  decline(name) {
    return this.change("party.decline", { name });
  }

  /** @param {string} name */
  kick(name) {
    return this.change("party.kick", { name });
  }

  /**
   * Makes that member the leader.
   *
   * @param {string} name
   */
  promote(name) {
    return this.change("party.promote", { name });
  }

  leave() {
    return this.change("party.leave");
  }

  #schedule() {
    clearTimeout(this.#timer);
    const changing = this.value && (this.value.id || this.value.invitations.length > 0);
    if (changing && this.#followers.size > 0) this.#timer = setTimeout(() => this.reload(), this.#followMillis);
  }
}
