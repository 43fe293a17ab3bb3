import { queryText } from "./api.js";

/** @typedef {import("./api.js").Query} Query */

/** All that says what is shown is in the address's fragment, so a link or a reload brings it back. */
export function address() {
  const [, path, query] = /^#?([^?]*)(.*)$/s.exec(location.hash) ?? [];
  return { parts: path.split("/").filter(Boolean), query: Object.fromEntries(new URLSearchParams(query)) };
}

/**
 * The chosen realm stays.
 *
 * @type {(path: string, query?: Query) => string}
 */
export const href = (path, query) => `#${path}${queryText({ realm: address().query.realm, ...query })}`;

/** @type {(path: string, query?: Query) => void} */
export function go(path, query) {
  const before = location.hash;
  location.hash = href(path, query);
  if (location.hash === before) window.dispatchEvent(new HashChangeEvent("hashchange"));
}

/**
 * Shows this page again with these values in its address.
 *
 * @param {Query} changes
 */
export const amend = (changes) => go(`/${address().parts.join("/")}`, { ...address().query, ...changes });

/**
 * Puts values in the address that the page already shows.
 *
 * @param {Query} changes
 */
export const note = (changes) =>
  history.replaceState(null, "", href(`/${address().parts.join("/")}`, { ...address().query, ...changes }));
