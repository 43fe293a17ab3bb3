import { address, amend } from "../core/address.js";
import { h, show } from "./dom.js";
import { valuesOf } from "./fields.js";
import { button, problem, row } from "./layout.js";
import { refresh } from "./remote.js";
import { toast } from "./toast.js";

/** @typedef {import("./dom.js").Child} Child */
/** @typedef {import("./fields.js").Field} Field */
/**
 * @typedef {object} Order
 * @property {Field[]} [fields]
 * @property {string} confirm the label of the button
 * @property {boolean} [danger]
 * @property {(values: Record<string, any>) => Promise<unknown>} run
 * @property {string} [done] said once it has worked
 */

/**
 * A form that runs once at a time, and keeps what was typed when it is refused.
 *
 * @type {(order: Order, after?: () => void, ...controls: Child[]) => HTMLFormElement}
 */
export function form({ fields = [], confirm, danger, run, done }, after, ...controls) {
  const trouble = h("div", {});
  const submit = h("button", { className: danger ? "primary danger" : "primary" }, confirm);
  const made = h(
    "form",
    { className: "stack" },
    fields.map((field) => field.node),
    trouble,
    row(controls, submit),
  );
  made.onsubmit = async (event) => {
    event.preventDefault();
    if (submit.ariaBusy) return;
    submit.ariaBusy = "true";
    show(trouble);
    try {
      await run(valuesOf(fields));
      if (done) toast(done);
      after?.();
      refresh();
    } catch (error) {
      const shown = problem(error);
      if (made.isConnected) show(trouble, shown);
      else toast(shown.textContent);
    } finally {
      submit.ariaBusy = null;
    }
  };
  return made;
}

/** @type {(title: string, content: (close: () => void) => Child) => void} */
function openDialog(title, content) {
  const dialog = h("dialog", { ariaLabel: title });
  show(
    dialog,
    h("h2", {}, title),
    content(() => dialog.close()),
  );
  dialog.onclose = () => dialog.remove();
  document.body.append(dialog);
  dialog.showModal();
}

/**
 * Asks for confirmation, and for whatever the order needs.
 *
 * @type {(title: string, about: Child, order: Order) => void}
 */
export const ask = (title, about, order) =>
  openDialog(title, (close) => [
    about && h("div", { className: "about" }, about),
    form(order, close, button("Cancel", close)),
  ]);

/** @type {(title: string, ...content: Child[]) => void} */
export const tell = (title, ...content) =>
  openDialog(title, (close) => h("div", { className: "stack" }, content, row(button("Close", close))));

/** @type {(title: string, secret: string) => void} */
export function tellSecret(title, secret) {
  const box = h("input", {
    className: "code",
    readOnly: true,
    value: secret,
    ariaLabel: title,
    onfocus: () => box.select(),
  });
  tell(title, h("p", { className: "about" }, "Copy it now. It is not shown again."), box);
}

/**
 * Fields whose values go into the address. Choices apply at once, and texts on Enter.
 *
 * @type {(...fields: Field[]) => HTMLElement}
 */
export function filters(...fields) {
  const typed = fields.some((field) => field.node.querySelector("input:not([type=checkbox])"));
  const made = h(
    "form",
    { className: "filters" },
    fields.map((field) => field.node),
    typed && h("button", { name: "apply" }, "Search"),
  );
  made.onsubmit = (event) => {
    event.preventDefault();
    const values = Object.entries(valuesOf(fields)).map(([name, value]) => [name, value || ""]);
    const cursors = Object.keys(address().query).filter((name) => name.startsWith("after"));
    amend(Object.fromEntries([...values, ...cursors.map((name) => [name, ""])]));
  };
  made.onchange = ({ target }) => {
    if (target instanceof Element && target.matches("select, [type=checkbox]")) made.requestSubmit();
  };
  return made;
}
