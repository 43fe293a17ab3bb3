import { h } from "./dom.js";

const SHOWN_MILLIS = 5000;
const MAX_SHOWN = 3;

/** @param {string} text */
export function toast(text) {
  const note = h("p", {}, text);
  const all = document.getElementById("toasts");
  if (all?.children.length === MAX_SHOWN) all.firstChild?.remove();
  all?.append(note);
  setTimeout(() => note.remove(), SHOWN_MILLIS);
}
