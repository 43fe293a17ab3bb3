import { setText } from "./dom.js";
import { showNotice } from "./notice.js";

/** @import { Status } from "@tessera/client" */

/** @param {Status} status */
export function showStatus(status) {
  setText("status", describe(status));
}

/**
 * Says why the session ended, and resolves once the player has read it.
 *
 * @param {{ code: string, detail: string }} end
 */
export async function explainEnd({ code, detail }) {
  if (code === "left") return;
  const reason =
    code === "replaced"
      ? { title: "Playing elsewhere", text: "This character has entered the world from another tab or device." }
      : { title: "Disconnected", text: detail || code };
  await showNotice({ ...reason, yes: "Back to characters" });
}

/** @param {Status} status */
function describe(status) {
  switch (status.state) {
    case "connecting":
      return "Entering the world…";
    case "reconnecting":
      return "Connection lost. Reconnecting…";
    case "waiting":
      return status.position ? `You are number ${status.position} in the queue.` : "Waiting for the world…";
    default:
      return "";
  }
}
