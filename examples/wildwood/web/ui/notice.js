import { byId, setText } from "./dom.js";

/**
 * Shows a dialog, and resolves with whether the player agreed.
 *
 * @param {{ title: string, text: string, yes: string, cancellable?: boolean }} notice
 * @returns {Promise<boolean>}
 */
export function showNotice({ title, text, yes, cancellable = false }) {
  const dialog = byId("notice", HTMLDialogElement);
  setText("notice-title", title);
  setText("notice-text", text);
  setText("notice-yes", yes);
  byId("notice-no").hidden = !cancellable;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue === "yes")));
}
