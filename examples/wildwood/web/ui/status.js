import { setText } from "./dom.js";
import { showNotice } from "./notice.js";

/** @import { Status } from "@tessera/client" */

/** @type {Record<string, string | undefined>} Titles, by the goodbye's code. */
const ENDS = {
  replaced: "Playing elsewhere",
  kicked: "Removed by a game master",
  banned: "Banned",
  maintenance: "Closed for maintenance",
  renamed: "Your character has a new name",
};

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
  const text = code === "replaced" ? "This character has entered the world from another tab or device." : detail;
  await showNotice({ title: ENDS[code] ?? "Disconnected", text: text || code, yes: "Back to characters" });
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
