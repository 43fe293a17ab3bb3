import { address } from "../core/address.js";
import { path, post } from "../core/api.js";
import { may } from "../core/session.js";
import { h } from "../ui/dom.js";
import { instant, reason, select, text } from "../ui/fields.js";
import { moment, number } from "../ui/format.js";
import { ask, filters } from "../ui/forms.js";
import { badge, button, card, code, link, muted, playerLink } from "../ui/layout.js";
import { pagedTable } from "../ui/table.js";
import { assetNames } from "./assets.js";

/**
 * @typedef {{ holder: string, name: string, escrow: boolean, type: string, item: string, container: string,
 *   amount: number }} Leg
 */
/** @typedef {{ id: string, at: string, reason: string, legs: Leg[], undoneBy: string }} Commit */

/** @type {(id: string, text?: string) => HTMLElement} */
const commitLink = (id, text = id) => link("/trace/commit", text, { id });
/** @param {string} id */
export const itemLink = (id) => link("/trace/item", `#${id}`, { id });

/** @type {import("../ui/table.js").Columns<Commit>} */
export const COMMIT_COLUMNS = {
  When: (commit) => moment(commit.at),
  Commit: (commit) => commitLink(commit.id),
  Reason: (commit) => code(commit.reason),
  Moved: (commit) => (commit.legs.length ? commit.legs.map(leg) : muted("No assets")),
  "": (commit) =>
    commit.undoneBy
      ? [badge("undone", "warn"), " ", commitLink(commit.undoneBy)]
      : may("gm") && commit.legs.length > 0 && button("Undo", () => undo(commit), "quiet"),
};

/** @param {Leg} leg */
const leg = ({ holder, name, escrow, type, item, container, amount }) =>
  h(
    "div",
    { className: "leg" },
    h("span", { className: amount < 0 ? "loss" : "gain" }, amount < 0 ? "−" : "+", number(Math.abs(amount))),
    h(
      "span",
      {},
      type,
      " ",
      item && [itemLink(item), " "],
      muted(amount < 0 ? "from " : "to "),
      escrow ? link("/trace/ledger", `holder ${holder}`, { holder }) : playerLink(holder, name),
      container && muted(` (${container})`),
    ),
  );

/** @param {string} [chosen] */
export const assetFilter = (chosen) => select("asset", "Asset", [["", "Any"], ...assetNames()], chosen);

/**
 * Commits, with filters.
 *
 * @type {(route: string, query?: import("../core/api.js").Query, ...more: import("../ui/fields.js").Field[]) => HTMLElement[]}
 */
export function ledger(route, query, ...more) {
  const { asset, reason, from, to } = address().query;
  return [
    filters(
      ...more,
      assetFilter(asset),
      text("reason", "Commit's reason", { value: reason, placeholder: "gm-grant" }),
      instant("from", "From", from),
      instant("to", "To", to),
    ),
    card(
      "",
      pagedTable(route, { ...query, asset, reason, from, to }, COMMIT_COLUMNS, "No commits match.", {
        everyMillis: query ? undefined : 3000,
      }),
    ),
  ];
}

/** @param {Commit} commit */
const undo = (commit) =>
  ask(
    `Undo commit ${commit.id}`,
    [h("p", {}, "A new commit reverses these moves. The game's records stay as they are."), commit.legs.map(leg)],
    {
      fields: [reason()],
      confirm: "Undo",
      danger: true,
      run: (grounds) => post(path`/commits/${commit.id}/undo`, grounds),
      done: "The commit is undone. The ledger shows it in a moment.",
    },
  );
