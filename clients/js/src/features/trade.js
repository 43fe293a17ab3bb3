import { goodsArguments } from "./goods.js";
import { Mirror } from "./mirror.js";

/** @import { Session } from "../play/session.js" */
/** @import { Goods } from "./goods.js" */

/** @typedef {{ goods: Goods, confirmed: boolean }} Offer */
/** @typedef {{ state: "none" }} NoTrade */

/**
 * @typedef {object} Table A trade as one of the two is shown it.
 * @property {"inviting" | "invited" | "open" | "completed" | "cancelled" | "expired"} state
 * @property {{ id: string, name: string }} partner
 * @property {number} revision
 * @property {number} expiresAt
 * @property {Offer} mine
 * @property {Offer} theirs
 */

/**
 * The player's trade, kept up to date. One that has ended stays the value until the next, or a reload.
 *
 * @extends {Mirror<Table | NoTrade>}
 */
export class Trade extends Mirror {
  #session;

  /** @param {Session} session */
  constructor(session) {
    super(session, "trade.get");
    this.#session = session;
    session.on("event", ({ name, data }) => {
      if (name === "trade.changed") this.replace(data);
    });
  }

  /**
   * Invites the entity with that id.
   *
   * @param {string} partner
   */
  open(partner) {
    return this.#step("trade.open", { partner });
  }

  accept() {
    return this.#step("trade.accept");
  }

  /**
   * Replaces the player's offer, which voids both confirmations.
   *
   * @param {Partial<Goods>} goods
   */
  offer(goods) {
    return this.#step("trade.offer", goodsArguments(goods));
  }

  /**
   * Agrees to the offers that the player was shown, which need not be the latest `value`.
   *
   * @param {Table} shown
   */
  confirm(shown) {
    return this.#step("trade.confirm", { revision: shown.revision });
  }

  /** Also declines an invitation. */
  cancel() {
    return this.#step("trade.cancel");
  }

  /**
   * The answer is not kept, since the partner's next step may overtake it. A refusal may mean that the value is old.
   *
   * @param {string} request
   * @param {object} [args]
   * @returns {Promise<Table>}
   */
  async #step(request, args) {
    try {
      return await this.#session.request(request, args);
    } catch (error) {
      this.reload();
      throw error;
    }
  }
}
