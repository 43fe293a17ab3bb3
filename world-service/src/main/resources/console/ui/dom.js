/** @typedef {Node | string | number | false | null | undefined | Children} Child */
/** @typedef {Child[]} Children */

/** @type {(child: Child) => (Node | string)[]} */
const nodesOf = (child) =>
  Array.isArray(child)
    ? child.flatMap(nodesOf)
    : child instanceof Node
      ? [child]
      : child || child === 0
        ? [String(child)]
        : [];

/**
 * Makes an element. Strings among the children become text, never markup.
 *
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[NoInfer<Tag>]>} properties
 * @param {Child[]} children
 * @returns {NoInfer<HTMLElementTagNameMap[Tag]>}
 */
export function h(tag, properties, ...children) {
  const made = document.createElement(tag);
  made.append(...nodesOf(children));
  return Object.assign(made, properties);
}

/** @type {(tag: string, attributes: Record<string, string | number>, ...children: Child[]) => SVGElement} */
export function svg(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...nodesOf(children));
  return made;
}

/**
 * Replaces an element's children. If a control had the focus, its like among the new ones gets it.
 *
 * @type {(parent: Element, ...children: Child[]) => void}
 */
export function show(parent, ...children) {
  const nameOf = (/** @type {Element} */ control) => control.ariaLabel ?? control.textContent;
  const focused = parent.querySelector(":focus");
  parent.replaceChildren(...nodesOf(children));
  const like =
    focused && [...parent.querySelectorAll(focused.tagName)].find((each) => nameOf(each) === nameOf(focused));
  if (like instanceof HTMLElement) like.focus({ preventScroll: true });
}

/**
 * Replacing a control between the press and the release would swallow the click.
 *
 * @param {Element} part
 */
export const isPressed = (part) => part.querySelector("a:active, button:active") !== null;

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
