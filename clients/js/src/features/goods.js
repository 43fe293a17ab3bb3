/**
 * @typedef {object} Item A unique item.
 * @property {string} id
 * @property {string} type
 * @property {string} container
 * @property {boolean} bound
 * @property {number} expiresAt 0 for never
 * @property {Record<string, any>} data the game's
 */

/**
 * @typedef {object} Goods What changes hands in a trade, a letter or a guild's bank.
 * @property {Record<string, number>} currencies
 * @property {Record<string, number>} items stacks
 * @property {Item[]} uniques
 */

/**
 * Requests name unique items by their ids.
 *
 * @param {Partial<Goods>} goods
 */
export const goodsArguments = ({ currencies = {}, items = {}, uniques = [] }) => ({
  currencies,
  items,
  uniques: uniques.map(({ id }) => id),
});
