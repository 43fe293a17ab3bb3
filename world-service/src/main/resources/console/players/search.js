import { address } from "../core/address.js";
import { realm } from "../core/session.js";
import { check, select, text } from "../ui/fields.js";
import { filters } from "../ui/forms.js";
import { badge, card, heading, link, muted, playerLink, row } from "../ui/layout.js";
import { pagedTable } from "../ui/table.js";

/**
 * @typedef {{ id: string, realm: string, name: string, online: boolean, deleted: boolean, account: string,
 *   username: string, banned: boolean }} FoundPlayer
 */

/** @type {import("../ui/table.js").Columns<FoundPlayer>} */
const PLAYERS = {
  Name: (player) => playerLink(player.id, player.name),
  State: (player) => row(presence(player.online, player.deleted), player.banned && badge("banned", "bad")),
  Id: (player) => muted(player.id),
  Realm: (player) => player.realm,
  Account: (player) => link(`/accounts/${player.account}`, player.username || `Account ${player.account}`),
};

/** @type {import("../ui/table.js").Columns<{ id: string, username: string, banned: boolean }>} */
const ACCOUNTS = {
  Account: (account) => link(`/accounts/${account.id}`, account.username || `Account ${account.id}`),
  Id: (account) => muted(account.id),
  State: (account) => (account.banned ? badge("banned", "bad") : badge("in good standing")),
};

/** @type {(online: boolean, deleted: boolean) => HTMLElement} */
export const presence = (online, deleted) =>
  deleted ? badge("deleted", "warn") : online ? badge("online", "good") : badge("offline");

export function playersPage() {
  const { search, online, deleted, here } = address().query;
  return [
    heading("Players", "Characters, whether they are online, offline or deleted."),
    filters(
      text("search", "Name, username or id", { value: search, type: "search", className: "wide" }),
      select(
        "deleted",
        "Show",
        [
          ["", "All"],
          ["false", "Living"],
          ["true", "Deleted"],
        ],
        deleted,
      ),
      check("online", "Online only", Boolean(online)),
      check("here", `Realm ${realm()} only`, Boolean(here)),
    ),
    card(
      "",
      pagedTable("/players", { search, online, deleted, realm: here && realm() }, PLAYERS, "No character matches."),
    ),
  ];
}

export function accountsPage() {
  const { search } = address().query;
  return [
    heading("Accounts", "Players' sign-ins, also those with no character."),
    filters(text("search", "Username or id", { value: search, type: "search", className: "wide" })),
    card("", pagedTable("/accounts", { search }, ACCOUNTS, "No account matches.")),
  ];
}
