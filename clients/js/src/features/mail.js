import { goodsArguments } from "./goods.js";
import { Mirror } from "./mirror.js";

/** @import { Session } from "../play/session.js" */
/** @import { Goods } from "./goods.js" */
/** @import { Page, Paging } from "./paging.js" */

/**
 * @typedef {object} Letter
 * @property {string} id
 * @property {string} from empty for system mail, which has a `key` and `params` to translate
 * @property {string} subject
 * @property {string} body
 * @property {string} key
 * @property {Record<string, unknown>} params
 * @property {Goods} goods
 * @property {boolean} claimed
 * @property {boolean} read
 * @property {boolean} returned
 * @property {number} sentAt
 * @property {number} expiresAt 0 for never
 */

/** @typedef {Page<Letter> & { unread: number }} Mailbox */

/**
 * The newest page of the player's letters and the number unread, kept up to date.
 *
 * @extends {Mirror<Mailbox>}
 */
export class Mail extends Mirror {
  #session;

  /** @param {Session} session */
  constructor(session) {
    super(session, "mail.list");
    this.#session = session;
    session.on("event", ({ name }) => {
      if (name === "mail.received") this.reload();
    });
  }

  /**
   * @param {Paging} [paging]
   * @returns {Promise<Mailbox>}
   */
  list(paging) {
    return this.#session.request("mail.list", paging);
  }

  /**
   * @param {string} name
   * @param {{ subject: string, body?: string, goods?: Partial<Goods> }} letter
   * @returns {Promise<{ id: string }>}
   */
  send(name, { subject, body, goods = {} }) {
    return this.#session.request("mail.send", { name, subject, body: body || undefined, ...goodsArguments(goods) });
  }

  /**
   * @param {string} id
   * @returns {Promise<Letter>}
   */
  read(id) {
    return this.change("mail.read", { id });
  }

  /**
   * @param {string} id
   * @returns {Promise<Goods>}
   */
  async claim(id) {
    return (await this.change("mail.claim", { id })).goods;
  }

  /**
   * Returns a letter's unclaimed goods to the player who sent them.
   *
   * @param {string} id
   */
  sendBack(id) {
    return this.change("mail.return", { id });
  }

  /** @param {string} id */
  delete(id) {
    return this.change("mail.delete", { id });
  }
}
