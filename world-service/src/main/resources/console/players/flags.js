import { address } from "../core/address.js";
import { path } from "../core/api.js";
import { text } from "../ui/fields.js";
import { moment, number } from "../ui/format.js";
import { filters } from "../ui/forms.js";
import { card, code, heading, playerLink } from "../ui/layout.js";
import { pagedTable } from "../ui/table.js";
import { resolveButton, resolvedFilter } from "./verdict.js";

/**
 * @typedef {{ id: string, player: string, name: string, reason: string, detail: string, map: string, count: number,
 *   firstAt: string, lastAt: string, resolvedBy: string, resolution: string }} Flag
 */

/** @type {import("../ui/table.js").Columns<Flag>} */
const COLUMNS = {
  Player: (flag) => playerLink(flag.player, flag.name),
  Suspicion: (flag) => [code(flag.reason), " ", flag.detail],
  Map: (flag) => flag.map,
  "#Times": (flag) => number(flag.count),
  First: (flag) => moment(flag.firstAt),
  Last: (flag) => moment(flag.lastAt),
  "": (flag) =>
    flag.resolvedBy ? `${flag.resolvedBy}: ${flag.resolution}` : resolveButton(path`/flags/${flag.id}`, "flag"),
};

/** @param {import("../core/api.js").Query} filter */
export const flagsTable = (filter) =>
  pagedTable("/flags", filter, COLUMNS, `No ${filter.resolved ? "resolved" : "open"} cheat flags.`, {
    cursor: "afterFlag",
  });

export function flagsPage() {
  const { resolved, player } = address().query;
  return [
    heading("Cheat flags", "What the game's rules found suspicious in your realms."),
    filters(resolvedFilter(resolved), text("player", "Character's id", { value: player })),
    card("", flagsTable({ resolved, player })),
  ];
}
