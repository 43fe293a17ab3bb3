import { themeOf } from "../art/themes.js";
import { metresBetween, nearest, SHOP_METRES } from "../play/reach.js";
import { byId, element, setText } from "./dom.js";

/** @import { Frame, Wallet } from "@tessera/client" */

const MAX_LISTED = 4;

/**
 * Shows the player's health, belongings, place and company.
 *
 * @param {Frame} frame
 * @param {Wallet["value"]} wallet
 * @param {number} roundTripMillis
 */
export function showHud(frame, wallet, roundTripMillis) {
  const { self, terrain } = frame;
  const { points = 0, max = 1 } = self.records.health ?? {};
  Object.assign(byId("health"), { max, value: points });
  setText("health-text", `${points} / ${max}`);
  setText("hero-name", self.name);
  setText("gold", wallet ? (wallet.balances.gold ?? 0) : "–");
  setText("potions", wallet ? (wallet.items.potion ?? 0) : "–");
  setText("map-name", themeOf(terrain.scene.map).title);
  setText("position", `${Math.round(self.x)}, ${Math.round(self.y)}`);
  setText("ping", roundTripMillis ? `${Math.ceil(roundTripMillis)} ms` : "");
  byId("shop").hidden = !nearest(frame, ({ kind }) => kind === "vendor", SHOP_METRES);
  showCompany(frame);
}

/** @param {Frame} frame */
function showCompany({ self, others }) {
  const players = others
    .filter(({ kind }) => kind === "player")
    .map((player) => ({ name: player.name, metres: metresBetween(self, player) }))
    .sort((a, b) => a.metres - b.metres);
  setText("crowd", `${players.length || "No"} ${players.length === 1 ? "player" : "players"} nearby`);
  const rows = players
    .slice(0, MAX_LISTED)
    .map(({ name, metres }) =>
      element("li", { className: "row" }, element("bdi", { className: "name" }, name), ` ${Math.round(metres)} m`),
    );
  byId("nearby").replaceChildren(...rows);
}
