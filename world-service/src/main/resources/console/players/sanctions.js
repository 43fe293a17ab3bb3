import { path, post } from "../core/api.js";
import { may } from "../core/session.js";
import { duration, reason, text } from "../ui/fields.js";
import { ask } from "../ui/forms.js";
import { button } from "../ui/layout.js";

const TOLD = "The player is told, and it goes into the audit log.";

/**
 * @typedef {object} Sanction
 * @property {string} about
 * @property {string} done
 * @property {() => import("../ui/fields.js").Field[]} fields
 * @property {boolean} [danger]
 */

/**
 * By the label of its button, which in lower case is its route.
 *
 * @satisfies {Record<string, Sanction>}
 */
const SANCTIONS = {
  Kick: {
    about: "Ends the session. The player may enter again.",
    done: "kicked",
    fields: () => [reason(TOLD)],
    danger: true,
  },
  Mute: {
    about: "Stops the character's chat and letters.",
    done: "muted",
    fields: () => [duration(), reason()],
    danger: true,
  },
  Unmute: { about: "", done: "no longer muted", fields: () => [reason()] },
  Rename: {
    about: "An online player has to enter again. The old name is free at once.",
    done: "renamed",
    fields: () => [text("name", "New name", { required: true }), reason(TOLD)],
  },
  Restore: {
    about: "Brings it back with what it owned, but not its friends, party or guild.",
    done: "restored",
    fields: () => [reason()],
  },
  Ban: {
    about: "Bans the whole account, and disconnects it at once.",
    done: "banned",
    fields: () => [duration(), reason(TOLD)],
    danger: true,
  },
  Unban: { about: "", done: "no longer banned", fields: () => [reason()] },
};

/** @type {(label: keyof typeof SANCTIONS, route: string, name: string) => HTMLElement} */
function sanctionButton(label, route, name) {
  /** @type {Sanction} */
  const { about, done, fields, danger } = SANCTIONS[label];
  const open = () =>
    ask(`${label} ${name}`, about, {
      fields: fields(),
      confirm: label,
      danger,
      run: (order) => post(`${route}/${label.toLowerCase()}`, order),
      done: `${name} is ${done}.`,
    });
  return button(label, open, label === "Ban" ? "danger" : "");
}

/** @param {import("./account.js").Character} character */
export function characterButtons({ id, name, online, muted, deletedAt }) {
  /** @type {(keyof typeof SANCTIONS | false)[]} */
  const offered = deletedAt ? ["Restore"] : ["Rename", muted ? "Unmute" : "Mute", online && "Kick"];
  return may("support") && offered.map((label) => label && sanctionButton(label, path`/players/${id}`, name));
}

/** @type {(route: string, name: string, banned: boolean) => HTMLElement | false} */
export const banButton = (route, name, banned) => may("gm") && sanctionButton(banned ? "Unban" : "Ban", route, name);
