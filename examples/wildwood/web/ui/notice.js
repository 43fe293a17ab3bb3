import { byId, setText } from "./dom.js";

/**
 * Shows a dialog, and resolves with whether the player agreed.
 *
 * @param {{ title: string, text: string, yes: string, cancellable?: boolean, label?: string }} notice with a `label`,
 *   it has a field
 * @returns {Promise<boolean>}
 */
export function showNotice({ title, text, yes, cancellable = false, label = "" }) {
  const dialog = byId("notice", HTMLDialogElement);
  setText("notice-title", title);
  setText("notice-text", text);
  setText("notice-yes", yes);
  setText("notice-label", label);
  byId("notice-no").hidden = !cancellable;
  byId("notice-field").hidden = byId("notice-answer", HTMLTextAreaElement).disabled = !label;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue === "yes")));
}

/**
 * Asks for a text, and resolves with it as one line, or with null if the player cancels.
 *
 * @param {{ title: string, text: string, label: string, yes: string, initial?: string, optional?: boolean }} question
 */
export async function askFor({ initial = "", optional = false, ...notice }) {
  const answer = Object.assign(byId("notice-answer", HTMLTextAreaElement), { value: initial, required: !optional });
  return (await showNotice({ ...notice, cancellable: true })) ? answer.value.replace(/[\n\t]+/g, " ") : null;
}
