import { Emitter } from "../emitter.js";
import { translate } from "./translate.js";

/** @import { Session } from "../play/session.js" */
/** @import { Phrases } from "./translate.js" */

/** @typedef {{ key: string, params: Record<string, any>, text: string }} Notice */
/** @typedef {{ notice: Notice }} NoticeTopics */

/**
 * Word from the platform and from game masters, with its `text` translated where there is a phrase for it.
 *
 * @extends {Emitter<NoticeTopics>}
 */
export class Notices extends Emitter {
  /**
   * @param {Session} session
   * @param {Phrases} [phrases]
   */
  constructor(session, phrases = {}) {
    super();
    session.on("event", ({ name, data }) => {
      if (name === "notice") this.emit("notice", { ...data, text: translate(phrases, data, data.text) });
    });
  }
}
