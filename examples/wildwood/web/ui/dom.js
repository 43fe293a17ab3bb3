import { patch } from "./patch.js";

/** @typedef {Node | string | false | null | undefined | Children} Child */
/** @typedef {Child[]} Children */

/**
 * @template {HTMLElement} [Type=HTMLElement]
 * @param {string} id
 * @param {new () => Type} [type]
 * @returns {Type}
 */
export function byId(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof (type ?? HTMLElement))) throw new TypeError(`The page lacks #${id}`);
  return /** @type {Type} */ (found);
}

/**
 * Strings among the children become text, never markup.
 *
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]> & { key?: string }} properties the `key` tells `show` which one it is
 * @param {Child[]} children
 */
export function element(tag, properties, ...children) {
  const made = document.createElement(tag);
  Object.assign(made, properties);
  if (properties.key) made.dataset.key = properties.key;
  made.append(...nodesOf(children));
  return made;
}

/**
 * Makes these the children of a part of the page, and changes only what differs.
 *
 * @param {string} id
 * @param {Child[]} children
 */
export function show(id, ...children) {
  patch(byId(id), nodesOf(children));
}

/**
 * A child that is left out becomes an empty text, so that those after it keep their positions.
 *
 * @type {(child: Child) => Node[]}
 */
const nodesOf = (child) =>
  Array.isArray(child) ? child.flatMap(nodesOf) : [child instanceof Node ? child : new Text(child || "")];

/**
 * Leaves the page alone when the text is there already, so it is cheap to call often.
 *
 * @param {string} id
 * @param {string | number} text
 */
export function setText(id, text) {
  const target = byId(id);
  if (target.textContent !== String(text)) target.textContent = String(text);
}

/**
 * @param {string} id of a form
 * @param {(fields: Record<string, string>, form: HTMLFormElement, button: string) => void} handle
 * @param {AddEventListenerOptions} [options]
 */
export function onSubmit(id, handle, options) {
  const form = byId(id, HTMLFormElement);
  /** @param {SubmitEvent} event */
  const submitted = (event) => {
    event.preventDefault();
    handle(fieldsOf(form), form, event.submitter?.getAttribute("value") ?? "");
  };
  form.addEventListener("submit", submitted, options);
}

/** @param {HTMLFormElement} form */
export const fieldsOf = (form) =>
  Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, String(value)]));

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
