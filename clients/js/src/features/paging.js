/**
 * @typedef {object} Paging
 * @property {number} [limit] from 1 to 100
 * @property {string} [after] the `next` of the page before
 */

/**
 * @template Entry
 * @typedef {{ items: Entry[], next: string }} Page `next` is empty on the last page.
 */

export {};
