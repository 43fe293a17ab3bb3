import { element } from "../ui/dom.js";
import { describe, lotsOf, NO_GOODS, showGoods, showPicked, showSource } from "../ui/goods.js";
import { Fetched, Listing } from "../ui/listing.js";
import { box, button, faint, form, heading, typed } from "../ui/widgets.js";
import { ago } from "../ui/words.js";

/** @import { Goods } from "@tessera/client" */
/** @import { Context } from "../play/context.js" */
/** @import { GuildTab } from "./window.js" */

const SLOTS_IN_A_ROW = 8;

/**
 * @param {Context} context
 * @returns {GuildTab}
 */
export function bankTab({ guild, wallet, windows }) {
  const bank = new Fetched(() => guild.bank(), windows.redraw);
  /** @type {"deposit" | "withdraw" | null} */
  let moving = null;
  let picked = NO_GOODS;
  /** @param {Goods} goods */
  const pick = (goods) => {
    picked = goods;
    windows.redraw();
  };
  /** @param {typeof moving} way */
  const begin = (way) => {
    moving = way;
    pick(NO_GOODS);
  };

  /** @type {(way: "deposit" | "withdraw", banked: Goods) => HTMLElement} */
  const mover = (way, banked) =>
    form(
      { key: way, className: "stack" },
      async () => {
        if (lotsOf(picked).length === 0) throw new Error("Pick something first.");
        await guild[way](picked);
        begin(null);
        void bank.reload();
      },
      heading(way === "deposit" ? "From your bag" : "From the bank"),
      showSource(way === "deposit" ? wallet.goodsIn("bag") : banked, picked, pick),
      heading(`To ${way}`),
      showPicked(picked, pick, SLOTS_IN_A_ROW),
      box(
        "row actions",
        button("Back", () => begin(null)),
        element("button", { className: "primary" }, way === "deposit" ? "Put in" : "Take out"),
      ),
    );

  return {
    start() {
      [bank.value, moving] = [null, null];
      return bank.reload();
    },
    reload: () => bank.reload(),
    render() {
      if (!bank.value) return [bank.placeholder()];
      const { goods, slots, capacity } = bank.value;
      if (moving) return [mover(moving, goods)];
      return [
        showGoods(goods, 2 * SLOTS_IN_A_ROW),
        box(
          "row actions",
          faint(`${slots} of ${capacity} slots`),
          button("Deposit", () => begin("deposit"), { disabled: !guild.allows("deposit") }),
          button("Withdraw", () => begin("withdraw"), { disabled: !guild.allows("withdraw") }),
        ),
      ];
    },
  };
}

/**
 * @param {Context} context
 * @returns {GuildTab}
 */
export function logTab({ guild, windows }) {
  const log = new Listing((paging) => guild.log(paging), windows.redraw);
  /** @param {{ name: string, action: string, goods: Goods, at: number }} line */
  const lineRow = ({ name, action, goods, at }) =>
    element(
      "li",
      { className: `row ${action}` },
      element(
        "span",
        {},
        typed(name || "Someone"),
        action === "deposit" ? " put in " : " took out ",
        element("b", {}, describe(goods)),
      ),
      faint(ago(at)),
    );
  return {
    start: () => log.restart(),
    reload: () => log.reload(),
    render: () => [log.render("Bank log", lineRow, "The bank has not been used.")],
  };
}
