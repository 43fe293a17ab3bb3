import { address } from "../core/address.js";
import { path } from "../core/api.js";
import { h } from "../ui/dom.js";
import { text } from "../ui/fields.js";
import { moment } from "../ui/format.js";
import { filters } from "../ui/forms.js";
import { badge, card, empty, facts, heading, muted, playerLink } from "../ui/layout.js";
import { paged } from "../ui/table.js";
import { resolveButton, resolvedFilter } from "./verdict.js";

/** @typedef {{ id: string, name: string }} Party */
/**
 * @typedef {{ id: string, realm: string, reporter: Party, accused: Party, reason: string, at: string,
 *   resolved: boolean, resolvedBy: string, resolution: string, messages: { from: string, channel: string,
 *   text: string, at: string }[] }} Report
 */

export function reportsPage() {
  const { resolved, accused } = address().query;
  return [
    heading("Chat reports", "What players reported in your realms, with the messages as they were typed."),
    filters(resolvedFilter(resolved), text("accused", "Accused's id", { value: accused })),
    reportList({ resolved, accused }),
  ];
}

/** @param {import("../core/api.js").Query} filter */
export const reportList = (filter) =>
  paged("/reports", filter, (/** @type {Report[]} */ reports) =>
    reports.length
      ? reports.map(reportCard)
      : card("", empty(`No ${filter.resolved ? "resolved" : "open"} chat reports.`)),
  );

/** @param {Report} report */
const reportCard = ({ reporter, accused, ...report }) =>
  card(
    [playerLink(accused.id, accused.name), muted(" reported by "), playerLink(reporter.id, reporter.name)],
    h(
      "div",
      { className: "stack" },
      facts({
        When: moment(report.at),
        Realm: report.realm,
        Complaint: report.reason,
        "Resolved by": report.resolvedBy,
        Resolution: report.resolution,
      }),
      h(
        "ol",
        { className: "transcript", tabIndex: 0, ariaLabel: "Messages" },
        report.messages.map((message) =>
          h(
            "li",
            {},
            muted(moment(message.at)),
            badge(message.channel),
            h("strong", {}, h("bdi", {}, message.from)),
            h("bdi", {}, message.text),
          ),
        ),
      ),
    ),
    report.resolved ? badge("resolved", "good") : resolveButton(path`/reports/${report.id}`, "report"),
  );
