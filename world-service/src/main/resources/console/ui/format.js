import { h } from "./dom.js";

/** @typedef {Record<string, number | bigint>} Amounts */

const MOMENT = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "medium", hourCycle: "h23" });
const CLOCK = new Intl.DateTimeFormat(undefined, { timeStyle: "medium", hourCycle: "h23" });

/** @param {number | bigint} value */
export const number = (value) => value.toLocaleString(undefined, { maximumFractionDigits: 1 });

/** @type {(count: number, noun: string, plural?: string) => string} */
export const counted = (count, noun, plural = `${noun}s`) => `${number(count)} ${count === 1 ? noun : plural}`;

/** @param {number} millis since 1970 */
export const clock = (millis) => CLOCK.format(millis);

/**
 * In the reader's time zone, with UTC as the tooltip.
 *
 * @param {string | number} at
 */
export const moment = (at) => (at ? h("time", { title: new Date(at).toISOString() }, MOMENT.format(new Date(at))) : "");

/** @param {Amounts} assets */
export const amounts = (assets) =>
  Object.entries(assets)
    .map(([name, amount]) => `${number(amount)} ${name}`)
    .join(", ");

/** @param {string} realm empty for all */
export const realmName = (realm) => (realm ? `Realm ${realm}` : "All realms");

/** @param {{ x: number, y: number }} point */
export const place = ({ x, y }) => `${x.toFixed(1)}, ${y.toFixed(1)}`;
