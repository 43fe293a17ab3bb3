import { get, path, post, send } from "../core/api.js";
import { may } from "../core/session.js";
import { numeric, reason, select } from "../ui/fields.js";
import { ask } from "../ui/forms.js";
import { button, row } from "../ui/layout.js";

/** @typedef {import("./scene.js").Cell} Cell */
/** @typedef {import("./scene.js").Scene} Scene */

/** @type {(scene: Scene, cell: Cell, pickCut: (axis: "x" | "y") => void) => HTMLElement | false} */
export function cellButtons(scene, cell, pickCut) {
  const { realm } = scene.where;
  const route = path`/cells/${cell.id}`;
  /** @type {(label: string, about: string, method: string, action: string) => HTMLElement} */
  const order = (label, about, method, action) =>
    button(label, () =>
      ask(`Cell ${cell.id}: ${label.toLowerCase()}`, about, {
        fields: [reason()],
        confirm: label,
        run: (grounds) => send(method, `${route}/${action}`, { query: { ...grounds, realm } }),
      }),
    );
  return (
    may("gm") &&
    row(
      button("Split left–right", () => pickCut("x")),
      button("Split top–bottom", () => pickCut("y")),
      scene.cells.length > 1 && order("Merge", "Its neighbours across its last cut take it over.", "POST", "merge"),
      button("Move", () => place(route, realm, cell, false)),
      cell.pinnedTo
        ? order("Unpin from its zone", "World may place it again.", "DELETE", "pin")
        : button("Pin", () => place(route, realm, cell, true)),
      cell.pinned && order("Unpin its cuts", "World may merge it again when it is quiet.", "DELETE", "split"),
    )
  );
}

/** @type {(scene: Scene, cell: Cell, cut: import("./scene.js").Cut) => void} */
export const split = (scene, cell, { axis, at }) =>
  ask(
    `Split cell ${cell.id}`,
    "The halves go to different zones, and stay apart until you merge them or unpin the cut.",
    {
      fields: [numeric("at", `At ${axis}, in metres`, { value: String(at), required: true }), reason()],
      confirm: "Split",
      run: ({ at, reason }) => post(path`/cells/${cell.id}/split`, { axis, at }, { realm: scene.where.realm, reason }),
    },
  );

/** @type {(route: string, realm: string, cell: Cell, pin: boolean) => Promise<void>} */
async function place(route, realm, cell, pin) {
  /** @type {{ items: { id: string, state: string }[] }} */
  const { items } = await get("/zones");
  const zones = items.filter(({ id, state }) => state === "serving" && (pin || id !== cell.zone)).map(({ id }) => id);
  if (zones.length === 0) throw new Error("No other zone is serving.");
  const about = pin
    ? "It stays on that zone while the zone serves. World does not split or merge this space meanwhile."
    : "Nobody is disconnected. World may move it on later, unless it is pinned.";
  ask(`${pin ? "Pin" : "Move"} cell ${cell.id}`, about, {
    fields: [select("zone", "Zone", zones, cell.zone), reason()],
    confirm: pin ? "Pin" : "Move",
    run: ({ zone, reason }) =>
      send(pin ? "PUT" : "POST", `${route}/${pin ? "pin" : "move"}`, { body: { zone }, query: { realm, reason } }),
  });
}
