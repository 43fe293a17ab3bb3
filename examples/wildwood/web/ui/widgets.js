import { element, fieldsOf } from "./dom.js";
import { toastRefusal } from "./toasts.js";

/** @import { Child } from "./dom.js" */

/** @type {(className: string, ...children: Child[]) => HTMLElement} */
export const box = (className, ...children) => element("div", { className }, ...children);

/** @type {(...children: Child[]) => HTMLElement} */
export const faint = (...children) => element("span", { className: "faint" }, ...children);

/** @type {(...children: Child[]) => HTMLElement} */
export const heading = (...children) => element("h3", {}, ...children);

/**
 * A player's text, whose direction does not spill into what surrounds it.
 *
 * @type {(text: string, className?: string) => HTMLElement}
 */
export const typed = (text, className = "") => element("bdi", { className }, text);

/** @type {(key: string, ...children: Child[]) => HTMLElement} */
export const row = (key, ...children) => element("li", { key, className: "row" }, ...children);

/** @type {(label: string, control: HTMLElement) => HTMLElement} */
export const field = (label, control) => element("label", {}, label, control);

/** @param {string} name in icons.svg */
export function icon(name) {
  const [svg, use] = ["svg", "use"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.setAttribute("class", "icon");
  svg.setAttribute("aria-hidden", "true");
  use.setAttribute("href", `icons.svg#${name}`);
  svg.append(use);
  return svg;
}

/** @param {boolean} online */
export function presenceDot(online) {
  const state = online ? "online" : "offline";
  return element("i", { className: `dot ${state}`, role: "img", ariaLabel: state, title: state });
}

/**
 * Runs what a player asked for, and shows a refusal.
 *
 * @param {() => unknown} action
 */
export async function attempt(action) {
  try {
    await action();
  } catch (error) {
    toastRefusal(error);
  }
}

/**
 * @param {Child} content
 * @param {(event: MouseEvent) => unknown} action may reject with a refusal
 * @param {Partial<HTMLButtonElement> & { key?: string }} [more]
 */
export const button = (content, action, more = {}) =>
  element("button", { type: "button", onclick: (event) => attempt(() => action(event)), ...more }, content);

/** @type {WeakSet<HTMLFormElement>} */
const submitting = new WeakSet();

/**
 * A form that is sent once however often it is clicked, and is cleared only if its action succeeds.
 *
 * @param {{ key: string, className?: string }} properties
 * @param {(fields: Record<string, string>) => unknown} action
 * @param {Child[]} children
 */
export function form({ key, className = "row" }, action, ...children) {
  /** @param {SubmitEvent} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    const sent = /** @type {HTMLFormElement} */ (event.currentTarget);
    if (submitting.has(sent)) return;
    submitting.add(sent);
    await attempt(async () => {
      await action(fieldsOf(sent));
      sent.reset();
    });
    submitting.delete(sent);
  };
  return element("form", { key, className, autocomplete: "off", onsubmit }, ...children);
}

/**
 * A form of one name and one button.
 *
 * @param {string} label
 * @param {string} verb
 * @param {(name: string) => unknown} action
 */
export const nameForm = (label, verb, action) =>
  form(
    { key: label },
    ({ name }) => action(name.trim()),
    field(label, element("input", { name: "name", required: true, dir: "auto" })),
    element("button", {}, verb),
  );

/**
 * @template {string} Name
 * @param {readonly Name[]} names
 * @param {Name} chosen
 * @param {(name: Name) => void} choose
 */
export function tabs(names, chosen, choose) {
  /** @param {Name} name */
  const tab = (name) => button(name, () => choose(name), { role: "tab", ariaSelected: String(name === chosen) });
  return element("div", { className: "tabs", role: "tablist" }, names.map(tab));
}

/**
 * @param {string} label
 * @param {HTMLElement[]} rows
 * @param {string} [empty] shown in place of no rows
 */
export function list(label, rows, empty = "") {
  const made = element("ul", { className: "list", ariaLabel: label }, rows);
  made.dataset.empty = empty;
  return made;
}

/** @type {(label: string, value: number, max: number, text: string) => HTMLElement} */
export const meter = (label, value, max, text) =>
  box("health", element("progress", { ariaLabel: label, max, value }), element("span", {}, text));
