import { BagWindow } from "../economy/bag.js";
import { TradeWindow } from "../economy/trade.js";
import { VendorWindow } from "../economy/vendor.js";
import { GuildWindow } from "../guild/window.js";
import { ChatBox } from "../social/chat.js";
import { addFriends } from "../social/friends.js";
import { HuntersWindow } from "../social/hunters.js";
import { MailWindow } from "../social/mail.js";
import { addParty } from "../social/party.js";

/** @import { Context } from "./context.js" */

/**
 * Puts each feature on the page. Their choices come in this order in the menu of a player.
 *
 * @param {Context} context
 */
export function addPanes(context) {
  new ChatBox(context);
  addFriends(context);
  addParty(context);
  for (const Pane of [GuildWindow, TradeWindow, MailWindow, BagWindow, VendorWindow, HuntersWindow]) {
    context.windows.add(new Pane(context));
  }
}
