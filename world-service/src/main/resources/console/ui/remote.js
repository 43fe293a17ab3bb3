import { stringify } from "../core/json.js";
import { h, isPressed, show } from "./dom.js";
import { problem } from "./layout.js";

/** Has every part of the page ask the server again, as after a change. */
export const refresh = () =>
  document.querySelectorAll(".remote").forEach((part) => part.dispatchEvent(new Event("stale")));

/**
 * A part of the page that shows what the server says, with its loading and error states. After an error, the last
 * answer stays, dimmed.
 *
 * @template Answer
 * @param {() => Promise<Answer>} load
 * @param {(answer: Answer) => import("./dom.js").Child} render called only when the answer differs from the last
 * @param {number} [everyMillis] how often to ask, for as long as the part is on the page
 */
export function remote(load, render, everyMillis) {
  const trouble = h("div", {});
  const body = h("div", { className: "stack" }, h("p", { className: "empty loading" }, "Loading…"));
  const part = h("div", { className: "remote", ariaBusy: "true" }, trouble, body);
  let shown = "";
  let latest = 0;
  let timer = 0;

  async function update() {
    const turn = ++latest;
    const began = Date.now();
    clearTimeout(timer);
    try {
      const answer = await load();
      if (turn !== latest) return;
      const text = stringify([answer]);
      if (text !== shown && !(everyMillis && isPressed(body))) {
        show(body, render(answer));
        shown = text;
      }
      show(trouble);
    } catch (error) {
      if (turn !== latest) return;
      show(trouble, problem(error, update));
      if (!shown) show(body);
    }
    body.classList.toggle("outdated", trouble.hasChildNodes());
    part.ariaBusy = null;
    if (everyMillis) timer = setTimeout(poll, Math.max(everyMillis / 4, began + everyMillis - Date.now()));
  }

  function poll() {
    if (!part.isConnected) return;
    if (document.hidden) timer = setTimeout(poll, everyMillis);
    else void update();
  }

  part.addEventListener("stale", update);
  void update();
  return part;
}
