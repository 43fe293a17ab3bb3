import { Mirror } from "./mirror.js";

/** @import { Session } from "../play/session.js" */
/** @import { Goods, Item } from "./goods.js" */

/**
 * @typedef {object} Holdings
 * @property {Record<string, number>} balances
 * @property {Record<string, number>} items the stacks in the bag
 * @property {Item[]} uniques
 * @property {Record<string, { capacity: number, used: number, items: Record<string, number> }>} containers
 */

/**
 * The player's currencies and inventory, kept up to date.
 *
 * @extends {Mirror<Holdings>}
 */
export class Wallet extends Mirror {
  /** @param {Session} session */
  constructor(session) {
    super(session, "wallet.get");
    session.on("event", ({ name, data }) => {
      if (name === "wallet.changed") this.replace(data);
    });
  }

  /**
   * What a container holds. The currencies count as in the bag.
   *
   * @param {string} container
   * @returns {Goods}
   */
  goodsIn(container) {
    return {
      currencies: (container === "bag" && this.value?.balances) || {},
      items: this.value?.containers[container]?.items ?? {},
      uniques: this.value?.uniques.filter((item) => item.container === container) ?? [],
    };
  }
}
