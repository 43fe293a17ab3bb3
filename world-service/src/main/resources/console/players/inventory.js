import { get, post } from "../core/api.js";
import { stringify } from "../core/json.js";
import { isInDoubt, postOnce } from "../core/once.js";
import { game, may, me } from "../core/session.js";
import { assetsField } from "../economy/assets.js";
import { itemLink } from "../economy/ledger.js";
import { reason } from "../ui/fields.js";
import { moment, number } from "../ui/format.js";
import { ask } from "../ui/forms.js";
import { badge, button, card, code, columns, muted, notice } from "../ui/layout.js";
import { remote } from "../ui/remote.js";
import { table } from "../ui/table.js";

/** @typedef {import("../ui/format.js").Amounts} Amounts */
/**
 * @typedef {{ id: string, type: string, container: string, bound: boolean, expiresAt: number, data: unknown }}
 *   Unique
 */
/**
 * @typedef {{ balances: Amounts, uniques: Unique[], containers: Record<string, { capacity: number, used: number,
 *   items: Amounts }>, frozen: boolean }} Inventory
 */

export const frozenNotice = () => notice("warn", "Frozen: this character cannot spend, use or give away anything.");

/** @type {(uniques: Unique[]) => Amounts} */
const countByType = (uniques) =>
  Object.fromEntries(uniques.map(({ type }) => [type, uniques.filter((item) => item.type === type).length]));

/** @type {(assets: Amounts) => HTMLElement} */
export const amountsTable = (assets) =>
  table(Object.entries(assets), { Asset: ([name]) => name, "#Amount": ([, amount]) => number(amount) }, "Nothing.");

/** @param {string} route of the player */
export const inventory = (route) =>
  remote(
    () => get(`${route}/inventory`),
    (/** @type {Inventory} */ held) => [
      held.frozen && frozenNotice(),
      card("Currencies", amountsTable(held.balances), assetButtons(route, held.frozen)),
      columns(
        Object.entries(held.containers).map(([name, { capacity, used, items }]) =>
          card(
            name,
            amountsTable({ ...items, ...countByType(held.uniques.filter((item) => item.container === name)) }),
            muted(capacity ? `${number(used)} of ${number(capacity)} used` : `${number(used)} used`),
          ),
        ),
      ),
      card(
        "Unique items",
        table(
          held.uniques,
          {
            Item: (item) => [item.type, " ", itemLink(item.id), " ", item.bound && badge("bound")],
            In: (item) => item.container,
            Expires: (item) => moment(item.expiresAt) || muted("Never"),
            Data: (item) => code(stringify(item.data)),
            "": (item) => may("gm") && button("Destroy", () => revoke(route, item), "danger"),
          },
          "None.",
        ),
      ),
    ],
  );

/** @type {(route: string, frozen: boolean) => import("../ui/dom.js").Child} */
export const assetButtons = (route, frozen) => [
  frozen
    ? may("gm") && button("Unfreeze", () => freeze(route, false))
    : may("support") && button("Freeze", () => freeze(route, true)),
  may("gm") && [button("Revoke", () => revoke(route)), button("Grant", () => grant(route), "primary")],
];

/** @param {string} route */
const doubt = (route) =>
  isInDoubt(route) &&
  notice("warn", "The last attempt got no answer. This counts as its retry, so the same amounts apply only once.");

/** @param {string} route */
const grant = (route) =>
  ask(
    "Grant assets",
    doubt(`${route}/grants`) || (me.largestGrant !== null && `You may give up to ${number(me.largestGrant)} of each.`),
    {
      fields: [assetsField(), reason()],
      confirm: "Grant",
      run: (order) => postOnce(`${route}/grants`, order),
      done: "Granted.",
    },
  );

/** @type {(route: string, item?: Unique) => void} */
function revoke(route, item) {
  const stacks = game.items.filter((type) => !type.unique).map((type) => type.name);
  ask(
    item ? `Destroy ${item.type} #${item.id}` : "Revoke assets",
    doubt(`${route}/revocations`) || "What is revoked is destroyed.",
    {
      fields: item ? [reason()] : [assetsField([...game.currencies, ...stacks]), reason()],
      confirm: item ? "Destroy" : "Revoke",
      danger: true,
      run: (order) => postOnce(`${route}/revocations`, { ...order, uniques: item && [item.id] }),
      done: "Revoked.",
    },
  );
}

/** @type {(route: string, frozen: boolean) => void} */
const freeze = (route, frozen) =>
  ask(
    frozen ? "Freeze assets" : "Unfreeze assets",
    frozen && "The character can play on, but cannot spend, use or give away anything.",
    {
      fields: [reason()],
      confirm: frozen ? "Freeze" : "Unfreeze",
      danger: frozen,
      run: (grounds) => post(`${route}/${frozen ? "freeze" : "unfreeze"}`, grounds),
      done: frozen ? "Frozen." : "Unfrozen.",
    },
  );
