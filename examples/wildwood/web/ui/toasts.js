import { byId, element, messageOf } from "./dom.js";

const SHOWN_MILLIS = 4000;
const MAX_SHOWN = 4;

/** @param {string} text */
export function toast(text, className = "", shownMillis = SHOWN_MILLIS) {
  const toasts = byId("toasts");
  [...toasts.children].find((shown) => shown.textContent === text)?.remove();
  if (toasts.childElementCount >= MAX_SHOWN) toasts.firstElementChild?.remove();
  const shown = toasts.appendChild(element("p", { className: `panel ${className}` }, text));
  setTimeout(() => shown.remove(), shownMillis);
}

/** @param {unknown} error */
export const toastRefusal = (error) => toast(messageOf(error), "refusal");
