import { messageOf } from "./dom.js";
import { box, button, faint, list } from "./widgets.js";

/** @import { Page, Paging } from "@tessera/client" */

/**
 * An answer of the server that a window shows.
 *
 * @template Value
 */
export class Fetched {
  /** @type {Value | null} */
  value = null;
  problem = "";
  #loading = false;
  #stale = false;
  #fetch;
  #redraw;

  /**
   * @param {() => Promise<Value>} fetch
   * @param {() => void} redraw
   */
  constructor(fetch, redraw) {
    this.#fetch = fetch;
    this.#redraw = redraw;
  }

  /** Calls during one load share the next. */
  async reload() {
    this.#stale = true;
    if (this.#loading) return;
    this.#loading = true;
    while (this.#stale) {
      this.#stale = false;
      try {
        [this.value, this.problem] = [await this.#fetch(), ""];
      } catch (error) {
        [this.value, this.problem] = [null, messageOf(error)];
      }
      this.#redraw();
    }
    this.#loading = false;
  }

  /** What stands in while there is no value. */
  placeholder() {
    return box("row", faint(this.problem || "Loading…"), this.problem && button("Try again", () => this.reload()));
  }
}

/**
 * A long list, of which one page is shown at a time.
 *
 * @template Entry
 */
export class Listing {
  /** @type {string[]} Where each page after the first began, up to the one shown. */
  #trail = [];
  #page;

  /**
   * @param {(paging: Paging) => Promise<Page<Entry>>} fetch
   * @param {() => void} redraw
   */
  constructor(fetch, redraw, limit = 10) {
    this.#page = new Fetched(() => fetch({ limit, after: this.#trail.at(-1) }), redraw);
  }

  reload() {
    return this.#page.reload();
  }

  restart() {
    this.#page.value = null;
    return this.#turn([]);
  }

  /**
   * @param {string} label
   * @param {(entry: Entry) => HTMLElement} rowOf
   * @param {string} empty
   */
  render(label, rowOf, empty) {
    const [page, trail] = [this.#page.value, this.#trail];
    if (!page) return this.#page.placeholder();
    const pager = box(
      "row pager",
      button("Previous", () => this.#turn(trail.slice(0, -1)), { disabled: trail.length === 0 }),
      faint(`Page ${trail.length + 1}`),
      button("Next", () => this.#turn([...trail, page.next]), { disabled: !page.next || page.next === trail.at(-1) }),
    );
    return box("stack", list(label, page.items.map(rowOf), empty), (trail.length > 0 || page.next) && pager);
  }

  /** @param {string[]} trail */
  #turn(trail) {
    this.#trail = trail;
    return this.reload();
  }
}
