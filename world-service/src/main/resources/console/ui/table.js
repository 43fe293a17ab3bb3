import { address, amend } from "../core/address.js";
import { get } from "../core/api.js";
import { h } from "./dom.js";
import { button, empty, row } from "./layout.js";
import { remote } from "./remote.js";

const PAGE_SIZE = 25;

/** @typedef {import("./dom.js").Child} Child */
/**
 * Cells by their column's title. A title that starts with `#` is for numbers, and the empty one for controls.
 *
 * @template Item
 * @typedef {Record<string, (item: Item) => Child>} Columns
 */

/**
 * @template Item
 * @param {Item[]} items
 * @param {Columns<Item>} columns
 * @param {string} ifEmpty
 */
export function table(items, columns, ifEmpty) {
  if (items.length === 0) return empty(ifEmpty);
  const look = (/** @type {string} */ title) => ({
    className: title.startsWith("#") ? "number" : title ? "" : "controls",
  });
  const all = Object.entries(columns);
  return h(
    "div",
    { className: "table" },
    h(
      "table",
      {},
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          all.map(([title]) => h(title ? "th" : "td", look(title), title.replace("#", ""))),
        ),
      ),
      h(
        "tbody",
        {},
        items.map((item) =>
          h(
            "tr",
            {},
            all.map(([title, cell]) => h("td", look(title), cell(item))),
          ),
        ),
      ),
    ),
  );
}

/**
 * One page of a list at a time. Its cursor is in the address, so the browser's Back leads to the page before.
 *
 * @template Item
 * @param {string} route
 * @param {import("../core/api.js").Query} query
 * @param {(items: Item[]) => Child} render
 * @param {{ cursor?: string, everyMillis?: number }} [options] a `cursor` that starts with "after" tells two lists of one page apart
 */
export function paged(route, query, render, { cursor = "after", everyMillis } = {}) {
  const after = address().query[cursor];
  return remote(
    () => get(route, { ...query, after, limit: PAGE_SIZE }),
    (/** @type {{ items: Item[], next: string }} */ { items, next }) => [
      render(items),
      (after || next) &&
        h(
          "footer",
          { className: "pager" },
          row(
            after && button("First page", () => amend({ [cursor]: "" })),
            next && button("Next page", () => amend({ [cursor]: next })),
          ),
        ),
    ],
    everyMillis,
  );
}

/**
 * @template Item
 * @param {string} route
 * @param {import("../core/api.js").Query} query
 * @param {Columns<Item>} columns
 * @param {string} ifEmpty
 * @param {{ cursor?: string, everyMillis?: number }} [options]
 */
export const pagedTable = (route, query, columns, ifEmpty, options) =>
  paged(route, query, (/** @type {Item[]} */ items) => table(items, columns, ifEmpty), options);
