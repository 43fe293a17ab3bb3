// A JavaScript number would round a sum of amounts past 2^53, and would turn a record's 1.0 into 1.
const exact = /** @type {any} */ (JSON);

/** @typedef {(key: string, value: unknown, context?: { source?: string }) => unknown} Reviver */

/** @type {Reviver} */
const widen = (_, value, context) =>
  typeof value === "number" && !Number.isSafeInteger(value) && /^-?\d+$/.test(context?.source ?? "")
    ? BigInt(context?.source ?? "")
    : value;

/** @type {Reviver} */
const keep = (_, value, context) =>
  typeof value === "number" && context?.source ? exact.rawJSON(context.source) : value;

/**
 * Whole numbers that a number cannot hold become bigints.
 *
 * @type {(text: string) => any}
 */
export const parse = (text) => JSON.parse(text, widen);

/**
 * For passing on: each number keeps its digits, but cannot be computed with.
 *
 * @type {(text: string) => unknown}
 */
export const parseVerbatim = (text) => JSON.parse(text, keep);

/** @type {(value: unknown, indent?: number) => string} */
export const stringify = (value, indent) =>
  JSON.stringify(value, (_, each) => (typeof each === "bigint" ? exact.rawJSON(String(each)) : each), indent);

/**
 * Text that is not JSON stays as it is.
 *
 * @param {string} text
 */
export function indented(text) {
  try {
    return stringify(parseVerbatim(text), 2);
  } catch {
    return text;
  }
}
