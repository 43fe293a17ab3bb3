import { byId, element, show } from "./dom.js";
import { box, button, icon } from "./widgets.js";

/** @import { Child } from "./dom.js" */

/**
 * @typedef {object} Pane What a window shows.
 * @property {string} id also the name of its icon, unless it has an `icon`
 * @property {string} [icon]
 * @property {string} title
 * @property {number} widthPixels
 * @property {() => Child[]} render
 * @property {() => void} [load] asks for what it shows: on opening, and after missed events
 * @property {() => void} [dismissed] the player has closed it
 * @property {boolean} [pinned] never closed to make room
 */

const GAP_PIXELS = 8;
/** For countdowns, and for what depends on where the hero stands. */
const REDRAW_MILLIS = 500;

/** The open windows, side by side. When one more does not fit, the oldest close. */
export class Windows {
  /** @type {Map<string, Pane>} */
  #panes = new Map();
  /** @type {Pane[]} */
  #open = [];
  #due = false;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    const timer = setInterval(this.redraw, REDRAW_MILLIS);
    addEventListener("resize", () => this.#makeRoom(), { signal });
    signal.addEventListener("abort", () => {
      clearInterval(timer);
      this.#open = [];
      this.#panes.forEach(({ id }) => this.close(id));
    });
  }

  /** @param {Pane} pane */
  add(pane) {
    this.#panes.set(pane.id, pane);
  }

  /** @param {string} id */
  isOpen(id) {
    return this.#open.some((pane) => pane.id === id);
  }

  /** @param {string} id */
  open(id) {
    const pane = this.#panes.get(id);
    if (!pane || this.isOpen(id)) return;
    this.#open.push(pane);
    pane.load?.();
    this.#makeRoom();
  }

  /** @param {string} id */
  close(id) {
    this.#open = this.#open.filter((pane) => pane.id !== id);
    this.#draw();
  }

  /** @param {string} id */
  toggle(id) {
    if (!this.isOpen(id)) return this.open(id);
    this.close(id);
    this.#panes.get(id)?.dismissed?.();
  }

  closeNewest() {
    const newest = this.#open.at(-1);
    if (newest) this.toggle(newest.id);
  }

  /** @param {string} [id] all that are open, if left out */
  reload(id) {
    for (const pane of this.#open) if (!id || pane.id === id) pane.load?.();
  }

  redraw = () => {
    if (this.#due || this.#open.length === 0) return;
    this.#due = true;
    queueMicrotask(() => {
      this.#due = false;
      this.#draw();
    });
  };

  #makeRoom() {
    const room = byId("windows").clientWidth + GAP_PIXELS;
    const needed = () => this.#open.reduce((sum, { widthPixels }) => sum + widthPixels + GAP_PIXELS, 0);
    for (const older of this.#open.slice(0, -1)) {
      if (needed() > room && !older.pinned) this.#open = this.#open.filter((pane) => pane !== older);
    }
    this.#draw();
  }

  #draw() {
    show(
      "windows",
      this.#open.map((pane) => this.#frame(pane)),
    );
    for (const id of this.#panes.keys()) {
      document.getElementById(`show-${id}`)?.setAttribute("aria-expanded", String(this.isOpen(id)));
    }
  }

  /** @param {Pane} pane */
  #frame(pane) {
    const { id, title } = pane;
    const close = button("×", () => this.toggle(id), { className: "close", ariaLabel: `Close ${title}` });
    const frame = element(
      "section",
      { key: id, id, className: "panel window", ariaLabel: title },
      element("header", { className: "row" }, icon(pane.icon ?? id), element("h2", {}, title), close),
      box("stack body", ...pane.render()),
    );
    frame.style.width = `${pane.widthPixels}px`;
    return frame;
  }
}
