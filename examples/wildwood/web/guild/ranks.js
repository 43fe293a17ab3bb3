import { element } from "../ui/dom.js";
import { toast } from "../ui/toasts.js";
import { box, button, typed } from "../ui/widgets.js";

/** @import { Permission, Rank } from "@tessera/client" */
/** @import { Context } from "../play/context.js" */
/** @import { GuildTab } from "./window.js" */

/** @type {[Permission, string][]} */
const PERMISSIONS = [
  ["invite", "Invite"],
  ["kick", "Kick"],
  ["assign", "Assign"],
  ["motd", "Post"],
  ["deposit", "Deposit"],
  ["withdraw", "Take"],
];
const [MIN_RANKS, MAX_RANKS] = [2, 10];

/**
 * Each rank's permissions, which the leader may edit.
 *
 * @param {Context} context
 * @returns {GuildTab}
 */
export function ranksTab(context) {
  const { guild, windows } = context;
  /** @type {Rank[] | null} Edits that have not been saved. */
  let draft = null;
  /** @param {Rank[]} ranks */
  const edit = (ranks) => {
    draft = ranks;
    windows.redraw();
  };

  /** @type {(ranks: Rank[], index: number, editable: boolean) => HTMLElement} */
  const rankRow = (ranks, index, editable) => {
    const { name, permissions } = ranks[index];
    /** @param {Partial<Rank>} change */
    const set = (change) => edit(ranks.with(index, { ...ranks[index], ...change }));
    const nameField = element("input", {
      ariaLabel: `Name of rank ${index + 1}`,
      value: name,
      required: true,
      dir: "auto",
      oninput: ({ target }) => set({ name: /** @type {HTMLInputElement} */ (target).value }),
    });
    const ticks = PERMISSIONS.map(([permission]) => {
      const checked = index === 0 || permissions.includes(permission);
      const others = permissions.filter((each) => each !== permission);
      const onchange = () => set({ permissions: checked ? others : [...others, permission] });
      const disabled = !editable || index === 0;
      return element("input", { type: "checkbox", ariaLabel: `${name}: ${permission}`, checked, disabled, onchange });
    });
    const removable = editable && index > 0 && ranks.length > MIN_RANKS;
    const raised = () => edit(ranks.toSpliced(index - 1, 2, ranks[index], ranks[index - 1]));
    const cells = [
      editable ? nameField : typed(name),
      ...ticks,
      editable && index > 1 && button("↑", raised, { className: "close", ariaLabel: `Raise ${name}` }),
      removable &&
        button("×", () => edit(ranks.toSpliced(index, 1)), { className: "close", ariaLabel: `Remove ${name}` }),
    ];
    return element(
      "tr",
      {},
      cells.map((cell) => element("td", {}, cell)),
    );
  };

  return {
    start: () => (draft = null),
    render(details) {
      const editable = details.leader === context.self?.name;
      const ranks = (editable && draft) || details.ranks;
      const titles = ["Rank", ...PERMISSIONS.map(([, title]) => title)].map((title) => element("th", {}, title));
      const table = element(
        "table",
        {},
        element("tr", {}, titles),
        ranks.map((_, index) => rankRow(ranks, index, editable)),
      );
      if (!editable) return [table];
      const add = () => edit([...ranks, { name: `Rank ${ranks.length + 1}`, permissions: [] }]);
      const save = async () => {
        await guild.setRanks(ranks.map((rank) => ({ ...rank, name: rank.name.trim() })));
        if (draft === ranks) draft = null;
        toast("The ranks are saved.");
      };
      return [
        table,
        box(
          "row actions",
          button("Add rank", add, { disabled: ranks.length >= MAX_RANKS }),
          button("Save ranks", save, { className: "primary", disabled: !draft }),
        ),
      ];
    },
  };
}
