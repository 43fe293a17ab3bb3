import { get, path, post, send } from "../core/api.js";
import { indented } from "../core/json.js";
import { may } from "../core/session.js";
import { h } from "../ui/dom.js";
import { area, reason } from "../ui/fields.js";
import { moment } from "../ui/format.js";
import { ask, tell } from "../ui/forms.js";
import { badge, button, card, code, columns, empty, row } from "../ui/layout.js";
import { remote } from "../ui/remote.js";
import { table } from "../ui/table.js";

/** @typedef {{ name: string, json: string, editable: boolean }} SavedRecord */
/** @typedef {{ json: string, replacedAt: string }} Earlier */

/** @param {string} route of the player */
export const records = (route) => [
  remote(
    () => get(`${route}/records`),
    (/** @type {{ items: SavedRecord[] }} */ { items }) =>
      items.length
        ? columns(items.map((record) => recordCard(route + path`/records/${record.name}`, record)))
        : card("", empty("The game has saved nothing for this character.")),
  ),
  may("gm") && row(button("Repair a damaged character", () => repair(route))),
];

/** @type {(route: string, record: SavedRecord) => HTMLElement} */
const recordCard = (route, record) =>
  card(
    record.name,
    h("pre", {}, indented(record.json)),
    record.editable
      ? [
          button("Earlier values", () => earlier(route, record), "quiet"),
          may("gm") && button("Edit", () => edit(route, record, indented(record.json))),
        ]
      : badge("read-only"),
  );

/** @type {(route: string, record: SavedRecord, value: string) => void} */
const edit = (route, record, value) =>
  ask(`Edit ${record.name}`, "It is saved only if the game has not changed it meanwhile.", {
    fields: [
      area("json", "Value", {
        value,
        rows: 10,
        className: "code",
        spellcheck: false,
        hint: "Keep the fields and their types. Empty it for the game's initial value.",
      }),
      reason(),
    ],
    confirm: "Save",
    run: (change) => send("PUT", route, { body: { ...change, expected: record.json } }),
    done: "The record is saved.",
  });

/** @type {(route: string, record: SavedRecord) => void} */
function earlier(route, record) {
  /** @param {Earlier} value */
  const putBack = (value) => {
    document.querySelector("dialog")?.close();
    edit(route, record, value.json);
  };
  /** @type {import("../ui/table.js").Columns<Earlier>} */
  const cells = {
    Replaced: (value) => moment(value.replacedAt),
    Value: (value) => code(value.json),
    "": (value) => may("gm") && button("Put back", () => putBack(value)),
  };
  tell(
    `Latest edits of ${record.name}`,
    remote(
      () => get(`${route}/earlier`),
      ({ items }) => table(items, cells, "It has never been edited."),
    ),
  );
}

/** @param {string} route */
const repair = (route) =>
  ask("Repair this character", "Mends what cannot be read from the archive. The character must be offline.", {
    fields: [reason()],
    confirm: "Repair",
    run: async (grounds) => {
      const { repaired, findings } = await post(`${route}/repair`, undefined, grounds);
      tell(
        repaired ? "Repaired" : "Nothing was damaged",
        findings.map((/** @type {string} */ finding) => h("p", {}, finding)),
      );
    },
  });
