import { TesseraError } from "@tessera/client";
import { byId, messageOf, setText } from "./dom.js";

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
 * Asks for a text and sends it as one line. After a refusal it asks again, with the cause and with what was typed.
 *
 * @param {{ title: string, text: string, label: string, yes: string, initial?: string, optional?: boolean }} question
 * @param {(answer: string) => Promise<unknown>} send
 * @returns {Promise<boolean>} whether it was sent
 */
export async function askFor({ initial = "", optional = false, text, ...notice }, send) {
  const answer = Object.assign(byId("notice-answer", HTMLTextAreaElement), { value: initial, required: !optional });
  while (await showNotice({ ...notice, text, cancellable: true })) {
    try {
      await send(answer.value.replace(/[\n\t]+/g, " ").trim());
      return true;
    } catch (error) {
      // The dialog is about to say why the session ended.
      if (error instanceof TesseraError && error.code === "closed") break;
      text = messageOf(error);
    }
  }
  return false;
}
