import { get, post } from "../core/api.js";
import { game, hasAllRealms, may } from "../core/session.js";
import { commandButtons } from "../map/commands.js";
import { beside, numeric, reason, select, text } from "../ui/fields.js";
import { moment, place } from "../ui/format.js";
import { ask, tell } from "../ui/forms.js";
import { button, card, columns, empty, facts, link, row } from "../ui/layout.js";
import { remote } from "../ui/remote.js";
import { toast } from "../ui/toast.js";
import { amountsTable, assetButtons, frozenNotice } from "./inventory.js";

/** @typedef {import("../ui/format.js").Amounts} Amounts */
/**
 * @typedef {{ id: string, realm: string, name: string, online: boolean, map: string, x: number, y: number,
 *   line: number, instance: string, zone: string, cell: string, balances: Amounts, items: Amounts, frozen: boolean
 *   }} Profile
 */

/**
 * Where a character is, and what it has.
 *
 * @param {string} route
 */
export const state = (route) =>
  remote(
    () => get(route),
    (/** @type {Profile} */ player) => {
      const commands = commandButtons("player", player.id, player.realm);
      return [
        player.frozen && frozenNotice(),
        columns(
          card(
            "Whereabouts",
            player.map
              ? facts({
                  Map: player.map,
                  Position: place(player),
                  Line: player.line || "",
                  Instance: player.instance,
                  Zone: player.zone,
                  Cell: player.cell,
                })
              : empty("It has not entered the world yet."),
            player.online &&
              link("/map", "Show on the map", {
                realm: player.realm,
                map: player.map,
                copy: player.instance || player.line,
                entity: player.id,
              }),
            may("support") && button("Teleport", () => teleport(route, player)),
          ),
          card(
            "Currencies and stacks",
            amountsTable({ ...player.balances, ...player.items }),
            assetButtons(route, player.frozen),
          ),
        ),
        may("gm") &&
          columns(
            commands.length > 0 &&
              card(
                "The game's commands",
                player.online ? row(commands) : empty("They need the character to be online."),
              ),
            card("Tools", row(button("Last address", () => lastAddress(route)))),
          ),
      ];
    },
    2000,
  );

/** @type {(route: string, player: Profile) => void} */
const teleport = (route, player) =>
  ask(`Teleport ${player.name}`, "Without a point, to the map's entrance.", {
    fields: [
      select(
        "map",
        "Map",
        game.maps.map((map) => map.name),
        player.map,
      ),
      beside(numeric("x", "x"), numeric("y", "y"), text("space", "Space's id", { placeholder: "Open world" })),
      reason(),
    ],
    confirm: "Teleport",
    run: async ({ reason, ...target }) => {
      const { arrived } = await post(`${route}/teleport`, target, { reason });
      toast(arrived ? "The character is there." : "The character is on its way.");
    },
  });

/** @param {string} route */
async function lastAddress(route) {
  const { address, at } = await get(`${route}/address`);
  tell(
    "Last address",
    address
      ? [
          facts({ Address: address, When: moment(at) }),
          hasAllRealms() && link("/address-bans", "Bans of this address", { address }),
        ]
      : "None is known.",
  );
}
