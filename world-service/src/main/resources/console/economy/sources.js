import { address } from "../core/address.js";
import { get, path } from "../core/api.js";
import { game } from "../core/session.js";
import { h } from "../ui/dom.js";
import { instant, select } from "../ui/fields.js";
import { number } from "../ui/format.js";
import { filters } from "../ui/forms.js";
import { card, code, empty, link, muted, playerLink } from "../ui/layout.js";
import { remote } from "../ui/remote.js";
import { table } from "../ui/table.js";
import { assetNames } from "./assets.js";

/** @typedef {{ reason: string, through: string, counterpart: string, name: string, amount: number | bigint }} Source */

/**
 * Where a character's gold, or another asset, came from.
 *
 * @type {(id?: string, ...more: import("../ui/fields.js").Field[]) => HTMLElement[]}
 */
export function sources(id, ...more) {
  const { asset = game.currencies[0], from, to } = address().query;
  /** @param {{ total: number | bigint, items: Source[] }} found */
  const render = ({ total, items }) =>
    card(
      `${number(total)} ${asset} came in`,
      table(
        items,
        {
          From: ({ counterpart, name }) =>
            name
              ? playerLink(counterpart, name)
              : counterpart
                ? link("/trace/ledger", `holder ${counterpart}`, { holder: counterpart })
                : muted("Created"),
          Reason: (source) => [code(source.reason), source.through && [muted(" after "), code(source.through)]],
          Share: (source) =>
            h("progress", { max: Number(total), value: Number(source.amount), ariaLabel: "Share of the total" }),
          "#Amount": (source) => number(source.amount),
        },
        "Nothing came in then.",
      ),
    );
  return [
    filters(
      ...more,
      select("asset", "Asset", assetNames(), asset),
      instant("from", "From", from),
      instant("to", "To", to),
    ),
    id
      ? remote(() => get(path`/players/${id}/sources`, { asset, from, to }), render)
      : card("", empty("Give a character's id, or open Sources on a player's page.")),
  ];
}
