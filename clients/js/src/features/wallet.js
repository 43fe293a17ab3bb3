import { Mirror } from "./mirror.js";

/** @import { Session } from "../play/session.js" */

/** @typedef {{ balances: Record<string, number>, items: Record<string, number> }} Holdings */

/**
 * The player's currencies and items, each as name → amount, kept up to date.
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
}
