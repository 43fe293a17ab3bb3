import { address } from "../core/address.js";
import { download, get, path } from "../core/api.js";
import { may, realm } from "../core/session.js";
import { instant, select, text } from "../ui/fields.js";
import { moment, number } from "../ui/format.js";
import { filters } from "../ui/forms.js";
import { button, card, code, empty, heading, tabs } from "../ui/layout.js";
import { remote } from "../ui/remote.js";
import { pagedTable, table } from "../ui/table.js";
import { bookCheck } from "./book-check.js";
import { assetFilter, COMMIT_COLUMNS, ledger } from "./ledger.js";
import { sources } from "./sources.js";

/**
 * @typedef {{ start: string, reason: string, asset: string, created: number | bigint, destroyed: number | bigint,
 *   commits: number }} Total
 */

/** @param {string} [tab] */
export function tracePage(tab) {
  const { id, holder } = address().query;
  const idField = (/** @type {string} */ label) => text("id", label, { value: id, required: true });
  const hint = (/** @type {string} */ words) => card("", empty(words));
  return [
    heading("Trace", `Where value in realm ${realm()} came from, and where it went.`),
    tabs(
      "/trace",
      {
        totals: ["Totals", totals],
        ledger: [
          "Ledger",
          () => ledger("/ledger", { realm: realm(), holder }, text("holder", "Holder's id", { value: holder })),
        ],
        item: [
          "An item",
          () => [
            filters(idField("Item's id")),
            id
              ? card("", pagedTable(path`/items/${id}/ledger`, {}, COMMIT_COLUMNS, "No commit names that item."))
              : hint("Give a unique item's id to see everywhere that it has been."),
          ],
        ],
        sources: ["A player's gold", () => sources(id, idField("Character's id"))],
        commit: [
          "A commit",
          () => [
            filters(idField("Commit's id")),
            id
              ? card(
                  "",
                  remote(
                    () => get(path`/commits/${id}`),
                    (commit) => table([commit], COMMIT_COLUMNS, ""),
                    3000,
                  ),
                )
              : hint("Give a commit's id to see or undo it."),
          ],
        ],
        check: may("gm") && ["Check the books", bookCheck],
      },
      tab,
    ),
  ];
}

function totals() {
  const { asset, period, from, to } = address().query;
  const query = { realm: realm(), asset, period, from, to };
  /** @type {import("../ui/table.js").Columns<Total>} */
  const columns = {
    ...(period && { "Period from": (total) => moment(total.start) }),
    Asset: (total) => total.asset,
    Reason: (total) => code(total.reason),
    "#Created": (total) => number(total.created),
    "#Destroyed": (total) => number(total.destroyed),
    "#Net": (total) => number(BigInt(total.created) - BigInt(total.destroyed)),
    "#Commits": (total) => number(total.commits),
  };
  return [
    filters(
      assetFilter(asset),
      select("period", "By", [["", "Whole span"], "hour", "day", "week", "month"], period),
      instant("from", "From", from),
      instant("to", "To", to),
    ),
    card(
      from ? "Created and destroyed" : "Created and destroyed since seven days ago",
      remote(
        () => get("/ledger/totals", query),
        ({ items }) => table(items, columns, "Nothing was created or destroyed then."),
      ),
      button("Download CSV", () => download("/ledger/totals.csv", "totals.csv", query)),
    ),
  ];
}
