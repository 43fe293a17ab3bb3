import { address } from "../core/address.js";
import { download } from "../core/api.js";
import { indented } from "../core/json.js";
import { h } from "../ui/dom.js";
import { instant, select, text } from "../ui/fields.js";
import { moment } from "../ui/format.js";
import { filters, tell } from "../ui/forms.js";
import { badge, button, card, code, facts, heading, muted, playerLink } from "../ui/layout.js";
import { pagedTable } from "../ui/table.js";

/**
 * @typedef {{ id: string, at: string, actor: string, action: string, target: string, reason: string,
 *   outcome: string, status: number, code: string, details: string, address: string }} Entry
 */

/** @type {Record<string, import("../ui/layout.js").Tone>} */
const OUTCOMES = { done: "good", refused: "warn", failed: "bad", unknown: "" };

/** @type {import("../ui/table.js").Columns<Entry>} */
const COLUMNS = {
  When: (entry) => moment(entry.at),
  Who: (entry) => entry.actor || muted("unknown"),
  Action: (entry) => code(entry.action),
  Target: ({ action, target }) => (action.startsWith("player.") && /^\d+$/.test(target) ? playerLink(target) : target),
  Reason: (entry) => entry.reason,
  Outcome: (entry) => [badge(entry.outcome, OUTCOMES[entry.outcome]), " ", muted(entry.code)],
  "": (entry) => button("Details", () => details(entry), "quiet"),
};

/** @param {import("../core/api.js").Query} filter */
export const auditTable = (filter) => pagedTable("/audit", filter, COLUMNS, "No entries match.");

export function auditPage() {
  const { actor, action, target, outcome, from, to } = address().query;
  const filter = { actor, action, target, outcome, from, to };
  return [
    heading(
      "Audit log",
      "Everything that game masters and keys did or tried. Nobody can change it.",
      button("Download CSV", () => download("/audit.csv", "audit.csv", filter)),
    ),
    filters(
      text("actor", "Who", { value: actor }),
      text("action", "Action", { value: action, placeholder: "player.ban" }),
      text("target", "Target", { value: target }),
      select("outcome", "Outcome", [["", "Any"], ...Object.keys(OUTCOMES)], outcome),
      instant("from", "From", from),
      instant("to", "To", to),
    ),
    card("", auditTable(filter)),
  ];
}

/** @param {Entry} entry */
const details = (entry) =>
  tell(
    `Entry ${entry.id}`,
    facts({
      When: moment(entry.at),
      Who: entry.actor,
      From: entry.address,
      Action: entry.action,
      Target: entry.target,
      Reason: entry.reason,
      Answer: `${entry.status || "None"} ${entry.code}`,
    }),
    entry.details && h("pre", {}, indented(entry.details)),
  );
