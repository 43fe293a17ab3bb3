/** @import { Session } from "../play/session.js" */
/** @import { Page, Paging } from "./paging.js" */

/** @typedef {Page<{ rank: number, id: string, name: string, score: number }> & { resetsAt: number }} Standings */
/** @typedef {Paging & { previous?: boolean }} Query With `previous`, the period before the last reset. */

/** The game's leaderboards. No event tells of a new score, so nothing is kept. */
export class Leaderboards {
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** @returns {Promise<{ board: string, keeps: "highest" | "lowest" | "sum", resetsAt: number }[]>} */
  async list() {
    return (await this.#session.request("leaderboard.list")).items;
  }

  /**
   * From rank 1.
   *
   * @param {string} board
   * @param {Query} [query]
   * @returns {Promise<Standings>}
   */
  top(board, query) {
    return this.#session.request("leaderboard.top", { board, ...query });
  }

  /**
   * The player in the middle of `limit` entries; none if it has no score.
   *
   * @param {string} board
   * @param {Omit<Query, "after">} [query]
   * @returns {Promise<Standings>}
   */
  around(board, query) {
    return this.#session.request("leaderboard.around", { board, ...query });
  }

  /**
   * The player and its friends, ranked among themselves.
   *
   * @param {string} board
   * @param {Query} [query]
   * @returns {Promise<Standings>}
   */
  friends(board, query) {
    return this.#session.request("leaderboard.friends", { board, ...query });
  }
}
