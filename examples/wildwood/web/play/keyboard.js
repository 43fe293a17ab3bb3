/** @import { Steer } from "@tessera/client" */

/** By position on the keyboard, so that the four stay together on any layout. */
const [LEFT, RIGHT, UP, DOWN] = [
  ["KeyA", "ArrowLeft"],
  ["KeyD", "ArrowRight"],
  ["KeyW", "ArrowUp"],
  ["KeyS", "ArrowDown"],
];
const MOVES = new Set([LEFT, RIGHT, UP, DOWN].flat());

/** @param {EventTarget | null} target */
const isField = (target) =>
  target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement || target instanceof HTMLSelectElement;

/** The keys that move the player and those that give commands. Keys typed in a field are left to it. */
export class Keyboard {
  /** @type {Set<string>} */
  #held = new Set();
  #commands;

  /**
   * @param {Record<string, (() => void) | undefined>} commands by key code
   * @param {AbortSignal} signal
   */
  constructor(commands, signal) {
    this.#commands = commands;
    addEventListener("keydown", (event) => this.#pressed(event), { signal });
    addEventListener("keyup", (event) => this.#held.delete(event.code), { signal });
    // A key that is released elsewhere sends no keyup here.
    addEventListener("blur", () => this.#held.clear(), { signal });
    addEventListener("focusin", ({ target }) => isField(target) && this.#held.clear(), { signal });
  }

  /** @returns {ReturnType<Steer>} */
  direction() {
    /** @param {string[]} keys */
    const held = (keys) => Number(keys.some((key) => this.#held.has(key)));
    const [dx, dy] = [held(RIGHT) - held(LEFT), held(DOWN) - held(UP)];
    return dx || dy ? { dx, dy } : null;
  }

  /** @param {KeyboardEvent} event */
  #pressed(event) {
    const { code, target } = event;
    if (document.querySelector("dialog[open]")) return;
    if (isField(target)) {
      if (code === "Escape" && !event.isComposing) target.blur();
      return;
    }
    const pressesButton = target instanceof HTMLButtonElement && (code === "Space" || code === "Enter");
    if (event.ctrlKey || event.metaKey || event.altKey || pressesButton) return;
    if (MOVES.has(code)) this.#held.add(code);
    else if (!this.#commands[code]) return;
    else if (!event.repeat) this.#commands[code]();
    event.preventDefault();
  }
}
