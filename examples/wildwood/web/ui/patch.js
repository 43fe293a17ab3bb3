const HANDLERS = /** @type {const} */ (["onclick", "onsubmit", "oninput", "onchange"]);

/** @param {Node} node */
const keyOf = (node) => (node instanceof Element ? node.getAttribute("data-key") : null);

/**
 * Makes the parent's children like the given ones, but keeps those that are there, so that focus, scrolling, typing
 * and a click under way survive. Children are matched by their `key`, and otherwise by position.
 *
 * @param {Element} parent
 * @param {Node[]} wanted
 */
export function patch(parent, wanted) {
  const keys = new Set(wanted.map(keyOf));
  const keyed = new Map([...parent.children].filter(keyOf).map((child) => [keyOf(child), child]));
  // Once these are gone, those that stay need not be moved, which would take their focus.
  for (const [key, child] of keyed) if (!keys.has(key)) child.replaceWith("");
  wanted.forEach((node, index) => {
    const match = keyed.get(keyOf(node));
    while (match && isBlank(parent.childNodes[index])) parent.childNodes[index].remove();
    const here = parent.childNodes[index] ?? null;
    const replaceable = here !== null && !keyOf(here);
    if (match) {
      if (match !== here) parent.insertBefore(match, here);
      update(match, node);
    } else if (!replaceable) parent.insertBefore(node, here);
    else if (!keyOf(node) && here.nodeName === node.nodeName) update(here, node);
    else here.replaceWith(node);
  });
  while (parent.childNodes.length > wanted.length) parent.lastChild?.remove();
}

/** @param {Node} node */
const isBlank = (node) => node instanceof Text && node.data === "";

/**
 * @param {Node} old
 * @param {Node} node
 */
function update(old, node) {
  if (!(old instanceof Element && node instanceof Element)) {
    if (old.nodeValue !== node.nodeValue) old.nodeValue = node.nodeValue;
    return;
  }
  const value = "value" in node ? node.value : undefined;
  for (const { name } of [...old.attributes]) if (!node.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of node.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  if (old instanceof HTMLElement && node instanceof HTMLElement) {
    Object.assign(old, Object.fromEntries(HANDLERS.map((name) => [name, node[name]])));
  }
  patch(old, [...node.childNodes]);
  if (old instanceof HTMLInputElement && node instanceof HTMLInputElement) old.checked = node.checked;
  // A field that reports its changes shows the state that they went into; any other keeps what was typed.
  const reports = old instanceof HTMLElement && (old.oninput || old.onchange);
  if (reports && old !== document.activeElement && "value" in old && old.value !== value) old.value = value;
}
