import { path, post, send } from "../core/api.js";
import { ROLES } from "../core/session.js";
import { check, text } from "../ui/fields.js";
import { moment } from "../ui/format.js";
import { ask } from "../ui/forms.js";
import { badge, button, card, heading, link } from "../ui/layout.js";
import { pagedTable } from "../ui/table.js";
import { RIGHTS, rightsField } from "./rights.js";

/**
 * @typedef {import("./rights.js").Rights & { username: string, disabled: boolean, hasPassword: boolean,
 *   subject: string, createdAt: string }} Member
 */

/** @type {import("../ui/table.js").Columns<Member>} */
const COLUMNS = {
  Username: (member) => [
    link("/audit", member.username, { actor: member.username }),
    " ",
    member.disabled && badge("disabled", "bad"),
  ],
  ...RIGHTS,
  "Signs in by": (member) =>
    [member.hasPassword && "password", member.subject && "single sign-on"].filter(Boolean).join(", "),
  Added: (member) => moment(member.createdAt),
  "": (member) => button("Edit", () => edit(member)),
};

export const staffPage = () => [
  heading(
    "Staff",
    "Viewers look, support helps single players, a gm moves value and acts on the world, and an admin runs the cluster.",
    button("Add a game master", add, "primary"),
  ),
  card("", pagedTable("/staff", {}, COLUMNS, "There is nobody here.")),
];

/** @param {string} hint */
const password = (hint) =>
  text("password", "Password", { type: "password", minLength: 12, autocomplete: "new-password", hint });
const subject = (value = "") =>
  text("subject", "Subject", { value, hint: "Who this is at the OpenID provider, for single sign-on." });

const add = () =>
  ask("Add a game master", "", {
    fields: [
      text("username", "Username", { required: true }),
      password("At least 12 characters. Not needed with a subject."),
      rightsField(ROLES),
      subject(),
    ],
    confirm: "Add",
    run: (member) => post("/staff", member),
    done: "The game master is added.",
  });

/** @param {Member} member */
const edit = (member) =>
  ask(`Edit ${member.username}`, "It holds at once. A new password or subject, or disabling, ends their sessions.", {
    fields: [
      rightsField(ROLES, member),
      password("Leave it empty to keep the present one."),
      subject(member.subject),
      check("disabled", "Disabled", member.disabled),
    ],
    confirm: "Save",
    run: (change) =>
      send("PATCH", path`/staff/${member.username}`, { body: { ...change, subject: change.subject ?? "" } }),
    done: "Saved.",
  });
