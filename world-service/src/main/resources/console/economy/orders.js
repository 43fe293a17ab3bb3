import { address } from "../core/address.js";
import { get, path, post } from "../core/api.js";
import { may } from "../core/session.js";
import { h } from "../ui/dom.js";
import { beside, reason, select, text } from "../ui/fields.js";
import { amounts, moment } from "../ui/format.js";
import { ask, filters } from "../ui/forms.js";
import { badge, button, card, code, heading, playerLink } from "../ui/layout.js";
import { remote } from "../ui/remote.js";
import { pagedTable, table } from "../ui/table.js";
import { assetsField } from "./assets.js";

/** @typedef {import("../ui/format.js").Amounts} Amounts */
/**
 * @typedef {{ id: string, character: string, assets: Amounts, product: string, state: string, problem: string,
 *   refundReason: string, takenBack: Amounts, shortfall: Amounts, createdAt: string }} Order
 */

/** @type {Record<string, import("../ui/layout.js").Tone>} */
const STATES = { pending: "warn", delivered: "good", refunding: "warn", refunded: "" };

/** @type {import("../ui/table.js").Columns<Order>} */
const COLUMNS = {
  When: (order) => moment(order.createdAt),
  Order: (order) => code(order.id),
  Character: (order) => playerLink(order.character),
  Product: (order) => order.product,
  Assets: (order) => amounts(order.assets),
  State: (order) => badge(order.state, STATES[order.state]),
  Notes: (order) =>
    Object.entries({
      "Held up": order.problem,
      Refund: order.refundReason,
      "Taken back": amounts(order.takenBack),
      "Already spent": amounts(order.shortfall),
    }).map(([name, value]) => value && h("div", {}, `${name}: ${value}`)),
  "": (order) => may("gm") && !order.state.startsWith("refund") && button("Refund", () => refund(order), "danger"),
};

/** @param {import("../core/api.js").Query} filter */
export const ordersTable = (filter) =>
  pagedTable("/orders", filter, COLUMNS, "No orders match.", { everyMillis: 5000 });

export function ordersPage() {
  const { id, character, state } = address().query;
  return [
    heading(
      "Paid orders",
      "What shops have sold. Each order is delivered once.",
      may("admin") && button("Record an order", place, "primary"),
    ),
    filters(
      text("id", "Order's id", { value: id }),
      text("character", "Character's id", { value: character }),
      select("state", "State", [["", "Any"], ...Object.keys(STATES)], state),
    ),
    card(
      "",
      id
        ? remote(
            () => get(path`/orders/${id}`),
            (order) => table([order], COLUMNS, ""),
          )
        : ordersTable({ character, state }),
    ),
  ];
}

const place = () =>
  ask(
    "Record an order",
    "For a sale that the shop could not report. Use the shop's own id, so that it is never delivered twice.",
    {
      fields: [
        beside(text("id", "Order's id", { required: true }), text("character", "Character's id", { required: true })),
        text("product", "Product"),
        assetsField(),
      ],
      confirm: "Deliver",
      run: (order) => post("/orders", order),
      done: "The order is recorded.",
    },
  );

/** @param {Order} order */
const refund = (order) =>
  ask(
    `Refund ${order.id}`,
    `Takes back what is left of ${amounts(order.assets)}. Returning the money is up to the shop.`,
    {
      fields: [reason()],
      confirm: "Refund",
      danger: true,
      run: (grounds) => post(path`/orders/${order.id}/refund`, grounds),
      done: "The refund is recorded.",
    },
  );
