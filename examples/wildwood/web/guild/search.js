import { element } from "../ui/dom.js";
import { Listing } from "../ui/listing.js";
import { askFor } from "../ui/notice.js";
import { toast } from "../ui/toasts.js";
import { box, button, faint, heading, list, nameForm, row, typed } from "../ui/widgets.js";

/** @import { Context } from "../play/context.js" */
/** @import { GuildTab } from "./window.js" */

/**
 * For a player without a guild: invitations, the guilds to apply to, and founding one.
 *
 * @param {Context} context
 * @returns {GuildTab}
 */
export function searchTab(context) {
  const { guild, windows } = context;
  let search = "";
  const guilds = new Listing(
    (paging) => guild.list({ ...paging, search: search.trim() || undefined }),
    windows.redraw,
    6,
  );

  /** @param {string} name */
  const apply = async (name) => {
    const question = {
      title: "Apply to a guild",
      text: `The officers of ${name} will read this.`,
      label: "A few words",
      yes: "Send application",
      optional: true,
    };
    if (!(await askFor(question, (text) => guild.apply(name, text)))) return;
    toast(`You applied to ${name}.`);
  };
  /** @param {{ id: string, name: string, members: number, capacity: number }} found */
  const guildRow = ({ id, name, members, capacity }) =>
    row(
      id,
      typed(name, "name"),
      faint(`${members} of ${capacity}`),
      guild.value?.appliedTo.includes(name)
        ? button("Take back", () => guild.decline(name))
        : button("Apply", () => apply(name), { ariaLabel: `Apply to ${name}` }),
    );
  /** @param {{ guild: string, from: string }} invitation */
  const invitationRow = ({ guild: name, from }) =>
    row(
      name,
      box("lines", typed(name), faint("from ", typed(from))),
      button("Join", () => guild.accept(name), { className: "primary", ariaLabel: `Join ${name}` }),
      button("Decline", () => guild.decline(name), { ariaLabel: `Decline ${name}` }),
    );
  /** @param {Event} event */
  const oninput = ({ target }) => {
    search = /** @type {HTMLInputElement} */ (target).value;
    void guilds.restart();
  };

  return {
    start: () => guilds.restart(),
    reload: () => guilds.reload(),
    render: ({ invitations }) => [
      invitations.length > 0 &&
        box("stack", heading("Invitations"), list("Invitations", invitations.map(invitationRow))),
      heading("Join a guild"),
      element("input", { type: "search", ariaLabel: "Search guilds", placeholder: "Search", value: search, oninput }),
      guilds.render("Guilds", guildRow, "No guild found."),
      heading("Or found your own"),
      nameForm("Guild's name", "Found for 10 gold", (name) => guild.create(name)),
    ],
  };
}
