import { go } from "../core/address.js";
import { download, get, path, post } from "../core/api.js";
import { may } from "../core/session.js";
import { h } from "../ui/dom.js";
import { reason, text } from "../ui/fields.js";
import { counted, moment } from "../ui/format.js";
import { ask, tellSecret } from "../ui/forms.js";
import { badge, button, card, facts, heading, muted, playerLink, row } from "../ui/layout.js";
import { remote } from "../ui/remote.js";
import { table } from "../ui/table.js";
import { banButton, characterButtons } from "./sanctions.js";
import { presence } from "./search.js";

/**
 * @typedef {{ id: string, realm: string, name: string, online: boolean, muted: boolean, createdAt: string,
 *   deletedAt: string, purgedAt: string }} Character
 */
/**
 * @typedef {{ kind: string, character: string, inForce: boolean, by: string, reason: string, at: string,
 *   until: string, formerName: string, liftedAt: string, liftedBy: string, liftedFor: string }} Sanction
 */
/**
 * @typedef {{ id: string, username: string, createdAt: string, banned: boolean, sessions: number, identities: {
 *   provider: string, name: string }[], characters: Character[], sanctions: Sanction[] }} Account
 */

/** @type {import("../ui/table.js").Columns<Character>} */
const CHARACTERS = {
  Name: (character) => playerLink(character.id, character.name),
  State: (character) =>
    row(
      presence(character.online, Boolean(character.deletedAt)),
      character.muted && badge("muted", "warn"),
      character.deletedAt && muted("can be restored until ", moment(character.purgedAt)),
    ),
  Realm: (character) => character.realm,
  Created: (character) => moment(character.createdAt),
  "": (character) => character.deletedAt && characterButtons(character),
};

/** @param {Account} account */
const nameOf = (account) => account.username || `Account ${account.id}`;

/** @param {string} id */
export const accountPage = (id) =>
  remote(
    () => get(path`/accounts/${id}`),
    (/** @type {Account} */ account) => [
      heading(
        row(h("bdi", {}, nameOf(account)), account.banned && badge("banned", "bad")),
        "A player's account",
        banButton(path`/accounts/${id}`, nameOf(account), account.banned),
      ),
      accountCards(account),
    ],
  );

/** @param {Account} account */
export const accountCards = (account) => [
  card(
    "Sign-in",
    facts({
      Id: account.id,
      Created: moment(account.createdAt),
      Identities: account.identities.map(({ provider, name }) => h("div", {}, badge(provider), " ", name)),
      "Valid sessions": account.sessions,
    }),
    may("gm") && [
      account.identities.some(({ provider }) => provider === "password") &&
        button("Reset the password", () => resetPassword(account)),
      button("Export", () => download(path`/accounts/${account.id}/export`, `account-${account.id}.json`)),
    ],
    may("admin") && button("Erase", () => erase(account), "danger"),
  ),
  card("Characters", table(account.characters, CHARACTERS, "None.")),
  card(
    "Sanctions",
    table(
      account.sanctions,
      {
        When: (sanction) => moment(sanction.at),
        What: (sanction) => [
          badge(sanction.kind, sanction.inForce ? "bad" : ""),
          sanction.formerName && [" was ", h("bdi", {}, sanction.formerName)],
        ],
        Of: ({ character }) =>
          character
            ? playerLink(character, account.characters.find(({ id }) => id === character)?.name)
            : "The account",
        By: (sanction) => sanction.by,
        Reason: (sanction) => sanction.reason,
        End: (sanction) =>
          sanction.liftedAt
            ? [moment(sanction.liftedAt), h("div", {}, muted(`Lifted by ${sanction.liftedBy}: ${sanction.liftedFor}`))]
            : moment(sanction.until) || (sanction.inForce && "Permanent"),
      },
      "A clean record.",
    ),
  ),
];

/** @param {Account} account */
const resetPassword = (account) =>
  ask(`Reset the password of ${nameOf(account)}`, "The account gets a generated one, and all its sessions end.", {
    fields: [reason()],
    confirm: "Reset",
    danger: true,
    run: async (grounds) =>
      tellSecret("The new password", (await post(path`/accounts/${account.id}/password-reset`, grounds)).password),
  });

/** @param {Account} account */
const erase = (account) =>
  ask(
    `Erase ${nameOf(account)}`,
    `This cannot be undone. It removes the account and ${counted(account.characters.length, "character")}, and destroys all that they own.`,
    {
      fields: [
        text("id", `Type the account's id, ${account.id}`, { required: true, pattern: account.id }),
        reason("Stays in the audit log for good, so leave names out."),
      ],
      confirm: "Erase for good",
      danger: true,
      run: async ({ reason }) => {
        await post(path`/accounts/${account.id}/erase`, { reason });
        go("/accounts");
      },
      done: "The account is erased.",
    },
  );
