import { h } from "./dom.js";

const SHOWN_MILLIS = 5000;

/** @param {string} text */
export function toast(text) {
  const note = h("p", {}, text);
  document.getElementById("toasts")?.append(note);
  setTimeout(() => note.remove(), SHOWN_MILLIS);
}
