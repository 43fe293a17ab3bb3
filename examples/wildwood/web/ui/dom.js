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
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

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
    const fields = Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, String(value)]));
    handle(fields, form, event.submitter?.getAttribute("value") ?? "");
  };
  form.addEventListener("submit", submitted, options);
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
