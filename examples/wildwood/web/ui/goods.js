import { element } from "./dom.js";
import { box, button, faint, icon } from "./widgets.js";
import { timeLeft } from "./words.js";

/** @import { Goods, Item } from "@tessera/client" */

/** @typedef {{ type: string, count: number, item?: Item }} Lot A currency, a stack, or one unique item. */

/** @type {Goods} */
export const NO_GOODS = { currencies: {}, items: {}, uniques: [] };

/** @type {Record<string, { name: string, about: string, bound?: boolean, stacksTo?: number } | undefined>} */
const TYPES = {
  gold: { name: "Gold", about: "" },
  potion: { name: "Potion", about: "Heals 40", stacksTo: 5 },
  sword: { name: "Sword", about: "+5 damage" },
  shield: { name: "Shield", about: "+2 armour" },
  charm: { name: "Charm", about: "+3 damage, +1 armour, fades" },
  medal: { name: "Medal", about: "For service to the vendor", bound: true },
};

/** @param {string} type */
export const typeOf = (type) => TYPES[type] ?? { name: type, about: "" };

/** @param {Lot} lot */
export const isBound = ({ type, item }) => Boolean(item?.bound || typeOf(type).bound);

/** @type {(goods: Goods) => Lot[]} */
export const lotsOf = ({ currencies, items, uniques }) => [
  ...Object.entries({ ...currencies, ...items }).flatMap(([type, count]) => (count ? [{ type, count }] : [])),
  ...uniques.map((item) => ({ type: item.type, count: 1, item })),
];

/** @param {Lot} lot */
export const nameOf = ({ type, count, item }) => (item ? typeOf(type).name : `${typeOf(type).name} × ${count}`);

/** @param {Goods} goods */
export const describe = (goods) => lotsOf(goods).map(nameOf).join(", ");

/** @param {Lot} lot */
export function detailsOf(lot) {
  const { type, item } = lot;
  const bonuses = Object.entries(item?.data ?? {}).flatMap(([name, value]) => (value ? [`+${value} ${name}`] : []));
  const expiry = item?.expiresAt ? `expires in ${timeLeft(item.expiresAt)}` : "";
  return [bonuses.join(", ") || typeOf(type).about, isBound(lot) && "bound", expiry].filter(Boolean).join(" · ");
}

/**
 * @param {Lot} lot
 * @param {{ verb: string, run: () => unknown, disabled?: boolean, pressed?: boolean }} [action] makes it a button
 */
export function slot(lot, action) {
  const { type, count, item } = lot;
  const face = [
    icon(TYPES[type] ? type : "parcel"),
    !item && element("b", {}, count.toLocaleString("en", { notation: count > 99_999 ? "compact" : "standard" })),
    isBound(lot) && element("span", { className: "bound" }, icon("lock")),
    item && item.expiresAt > 0 && element("small", {}, timeLeft(item.expiresAt)),
  ];
  const look = { className: `slot${item ? " unique" : ""}`, title: `${nameOf(lot)}\n${detailsOf(lot)}`.trim() };
  if (!action) return element("span", { ...look, role: "img", ariaLabel: nameOf(lot) }, face);
  const { verb, run, disabled = false, pressed } = action;
  const ariaPressed = pressed === undefined ? null : String(pressed);
  return button(face, run, { ...look, ariaLabel: `${verb} ${nameOf(lot)}`, ariaPressed, disabled });
}

/**
 * @param {HTMLElement[]} filled
 * @param {number} [least] empty slots make up this number
 */
export function slots(filled, least = 0) {
  const empty = Array.from({ length: least - filled.length }, () => element("span", { className: "slot" }));
  return box("slots", filled, empty);
}

/** @type {(goods: Goods, least?: number) => HTMLElement} */
export const showGoods = (goods, least) =>
  slots(
    lotsOf(goods).map((lot) => slot(lot)),
    least,
  );

/**
 * The slots of what has been picked, where a click puts one back.
 *
 * @param {Goods} picked
 * @param {(picked: Goods) => unknown} change
 * @param {number} least
 */
export function showPicked(picked, change, least) {
  /** @param {Lot} lot */
  const putBack = (lot) => slot(lot, { verb: "Take back", run: () => change(plus(picked, lot, -1)) });
  return slots(lotsOf(picked).map(putBack), least);
}

/**
 * What is left to pick from: a field for gold, and slots where a click picks one.
 *
 * @param {Goods} source
 * @param {Goods} picked
 * @param {(picked: Goods) => unknown} change
 */
export function showSource(source, picked, change) {
  const left = lotsOf({
    currencies: {},
    items: Object.fromEntries(
      Object.entries(source.items).map(([type, count]) => [type, Math.max(0, count - (picked.items[type] ?? 0))]),
    ),
    uniques: source.uniques.filter(({ id }) => !picked.uniques.some((item) => item.id === id)),
  });
  /** @param {Lot} lot */
  const pick = (lot) => slot(lot, { verb: "Add", run: () => change(plus(picked, lot, 1)), disabled: isBound(lot) });
  const held = source.currencies.gold ?? 0;
  const gold = element("input", {
    type: "number",
    min: "0",
    max: String(held),
    placeholder: "0",
    ariaLabel: "Gold",
    value: String(picked.currencies.gold ?? ""),
    onchange({ currentTarget }) {
      const typed = /** @type {HTMLInputElement} */ (currentTarget);
      if (typed.reportValidity()) change({ ...picked, currencies: withCount({}, "gold", Number(typed.value)) });
    },
  });
  return box("stack", slots(left.map(pick)), box("row purse", icon("gold"), gold, faint(`of ${held}`)));
}

/** @type {(goods: Goods, lot: Lot, change: 1 | -1) => Goods} */
function plus(goods, { type, item }, change) {
  if (item) {
    const others = goods.uniques.filter(({ id }) => id !== item.id);
    return { ...goods, uniques: change > 0 ? [...others, item] : others };
  }
  if (type in goods.currencies) return { ...goods, currencies: withCount(goods.currencies, type, 0) };
  return { ...goods, items: withCount(goods.items, type, (goods.items[type] ?? 0) + change) };
}

/** @type {(counts: Record<string, number>, type: string, count: number) => Record<string, number>} */
const withCount = (counts, type, count) =>
  Object.fromEntries(Object.entries({ ...counts, [type]: count }).filter(([, each]) => each > 0));
