import { href } from "../core/address.js";
import { Problem } from "../core/api.js";
import { h, messageOf } from "./dom.js";
import { toast } from "./toast.js";

/** @typedef {import("./dom.js").Child} Child */
/** @typedef {"" | "good" | "warn" | "bad"} Tone */

/** @type {(title: Child, about?: Child, ...controls: Child[]) => HTMLElement} */
export const heading = (title, about, ...controls) =>
  h("header", { className: "heading" }, h("div", {}, h("h1", {}, title), about && h("p", {}, about)), row(controls));

/** @type {(title: Child, body: Child, ...controls: Child[]) => HTMLElement} */
export const card = (title, body, ...controls) =>
  h("section", { className: "card" }, title && h("header", {}, h("h2", {}, title), row(controls)), body);

/** @param {Child[]} children */
export const row = (...children) => h("div", { className: "row" }, children);
/** @param {Child[]} children */
export const columns = (...children) => h("div", { className: "columns" }, children);
/** @param {Child[]} children */
export const muted = (...children) => h("span", { className: "muted" }, children);
/** @param {Child[]} children */
export const empty = (...children) => h("p", { className: "empty" }, children);
/** @param {string} text */
export const code = (text) => h("code", {}, text);
/** @type {(text: string, tone?: Tone) => HTMLElement} */
export const badge = (text, tone = "") => h("span", { className: `badge ${tone}` }, text);
/** @type {(tone: Tone, ...children: Child[]) => HTMLElement} */
export const notice = (tone, ...children) => h("div", { className: `notice ${tone}` }, children);

/** @type {(path: string, text: Child, query?: import("../core/api.js").Query) => HTMLElement} */
export const link = (path, text, query) => h("a", { href: href(path, query) }, h("bdi", {}, text));
/** @type {(id: string, name?: string) => HTMLElement} */
export const playerLink = (id, name) => link(`/players/${id}`, name || id);

/**
 * It is busy until `act` is done, and tells if that fails.
 *
 * @type {(label: string, act: () => unknown, look?: "" | "primary" | "danger" | "quiet") => HTMLButtonElement}
 */
export function button(label, act, look = "") {
  const made = h("button", { type: "button", className: look }, label);
  made.onclick = async () => {
    if (made.ariaBusy) return;
    made.ariaBusy = "true";
    try {
      await act();
    } catch (error) {
      toast(messageOf(error));
    } finally {
      made.ariaBusy = null;
    }
  };
  return made;
}

/** @type {(error: unknown, retry?: () => unknown) => HTMLElement} */
export const problem = (error, retry) =>
  h(
    "div",
    { className: "notice bad", role: "alert" },
    h("span", {}, messageOf(error), " ", error instanceof Problem && error.code && code(error.code)),
    retry && button("Try again", retry),
  );

/**
 * Those with no value are left out.
 *
 * @param {Record<string, Child>} named
 */
export const facts = (named) =>
  h(
    "dl",
    {},
    Object.entries(named).map(([name, value]) => (value || value === 0) && [h("dt", {}, name), h("dd", {}, value)]),
  );

/** @param {Record<string, Child>} named */
export const figures = (named) =>
  h(
    "div",
    { className: "figures" },
    Object.entries(named).map(([name, value]) => h("div", {}, muted(name), h("strong", {}, value))),
  );

/**
 * Links to the parts of a page, and the chosen part.
 *
 * @param {string} base
 * @param {Record<string, false | [title: string, content: () => Child]>} parts by their path; the first is the default
 * @param {string} [chosen]
 */
export function tabs(base, parts, chosen) {
  const offered = Object.entries(parts).flatMap(([path, part]) =>
    part ? [{ path, title: part[0], content: part[1] }] : [],
  );
  const current = offered.find(({ path }) => path === chosen) ?? offered[0];
  return [
    h(
      "nav",
      { className: "tabs", ariaLabel: "Parts of this page" },
      offered.map((part) =>
        h("a", { href: href(`${base}/${part.path}`), ariaCurrent: part === current ? "page" : null }, part.title),
      ),
    ),
    current.content(),
  ];
}
