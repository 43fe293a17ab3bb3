import { get } from "../core/api.js";
import { realm } from "../core/session.js";
import { h, show } from "../ui/dom.js";
import { counted, number } from "../ui/format.js";
import { badge, button, card, empty, link, notice, problem } from "../ui/layout.js";
import { table } from "../ui/table.js";

const MAX_LISTED = 500;

/** @typedef {{ holder: string, asset: string, kind: string, expected: number, found: number }} Difference */

/** @type {import("../ui/table.js").Columns<Difference>} */
const COLUMNS = {
  Holder: ({ holder }) => link("/trace/ledger", holder, { holder }),
  Asset: (difference) => difference.asset,
  Kind: (difference) => badge(difference.kind, "bad"),
  "#Expected": (difference) => number(difference.expected),
  "#Found": (difference) => number(difference.found),
};

/** Walks the whole realm, part by part, for as long as the page is open. */
export function bookCheck() {
  const checked = realm();
  const result = h(
    "div",
    { className: "stack", role: "status" },
    empty("Compares what everyone holds with the ledger and the archive. Play goes on meanwhile."),
  );

  async function run() {
    /** @type {Difference[]} */
    let listed = [];
    let holders = 0;
    let differences = 0;
    let after = "";
    do {
      show(result, h("p", { className: "empty loading" }, `${counted(holders, "holder")} checked…`));
      const part = await get("/ledger/check", { realm: checked, after });
      holders += part.holders;
      differences += part.differences;
      listed = [...listed, ...part.items].slice(0, MAX_LISTED);
      after = part.next;
    } while (after && result.isConnected);
    show(
      result,
      differences
        ? [
            notice("bad", `${counted(differences, "difference")} among ${counted(holders, "holder")}.`),
            table(listed, COLUMNS, ""),
          ]
        : notice("good", `Nothing is lost or duplicated among ${counted(holders, "holder")}.`),
    );
  }

  return card(
    "Is any value lost or duplicated?",
    result,
    button("Run the check", () => run().catch((error) => show(result, problem(error))), "primary"),
  );
}
