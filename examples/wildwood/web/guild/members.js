import { element } from "../ui/dom.js";
import { Listing } from "../ui/listing.js";
import { showNotice } from "../ui/notice.js";
import { toast } from "../ui/toasts.js";
import { attempt, box, button, faint, nameForm, presenceDot, row, typed } from "../ui/widgets.js";

/** @import { GuildDetails, GuildMember } from "@tessera/client" */
/** @import { Context } from "../play/context.js" */
/** @import { GuildTab } from "./window.js" */

/**
 * @param {Context} context
 * @returns {GuildTab}
 */
export function membersTab({ guild, menu, windows }) {
  const members = new Listing((paging) => guild.members(paging), windows.redraw);
  /** @param {string} name */
  const invite = (name) => guild.invite(name).then(() => toast(`You invited ${name} to your guild.`));
  menu.offer((name) => [guild.allows("invite") && { label: "Invite to guild", run: () => invite(name) }]);

  /** @param {string} name */
  const handOver = async (name) => {
    const text = `${name} will lead the guild, and you will take the second rank.`;
    if (await showNotice({ title: "Hand the guild over", text, yes: "Hand over", cancellable: true })) {
      await guild.promote(name);
    }
  };
  /** @type {(member: GuildMember, details: GuildDetails) => HTMLElement} */
  const memberRow = ({ id, name, rank, online }, details) => {
    const ranks = details.ranks.map((each) => each.name);
    const below = ranks.slice(ranks.indexOf(details.rank) + 1);
    const junior = below.includes(rank);
    const link = menu.link(
      name,
      details.rank === ranks[0] && { label: "Make guild leader", run: () => handOver(name) },
      junior && guild.allows("kick") && { label: "Remove from guild", run: () => guild.kick(name), grave: true },
    );
    /** @param {Event} event */
    const onchange = ({ target }) => {
      const select = /** @type {HTMLSelectElement} */ (target);
      select.blur();
      void attempt(() => guild.assign(name, select.value));
    };
    const options = below.map((value) => element("option", { value, selected: value === rank }, value));
    const shown =
      junior && guild.allows("assign")
        ? element("select", { ariaLabel: `Rank of ${name}`, onchange }, options)
        : faint(typed(rank));
    return row(id, presenceDot(online), link, shown);
  };

  return {
    start: () => members.restart(),
    reload: () => members.reload(),
    render: (details) => [
      members.render("Members", (member) => memberRow(member, details), ""),
      guild.allows("invite") && nameForm("Recruit's name", "Invite", invite),
    ],
  };
}

/**
 * @param {Context} context
 * @returns {GuildTab}
 */
export function applicantsTab({ guild, menu, windows }) {
  const applications = new Listing((paging) => guild.applications(paging), windows.redraw);
  /** @param {{ name: string, text: string }} application */
  const applicationRow = ({ name, text }) =>
    row(
      name,
      box("lines", menu.link(name), typed(text, "faint prose")),
      button("Admit", () => guild.admit(name), { className: "primary", ariaLabel: `Admit ${name}` }),
      button("Reject", () => guild.reject(name), { ariaLabel: `Reject ${name}` }),
    );
  return {
    start: () => applications.restart(),
    reload: () => applications.reload(),
    render: () => [applications.render("Applicants", applicationRow, "Nobody has applied.")],
  };
}
