import { mayConjure } from "../core/session.js";
import { h, isPressed, show } from "../ui/dom.js";
import { clock, counted, number, place } from "../ui/format.js";
import { badge, button, card, empty, facts, muted, playerLink, row } from "../ui/layout.js";
import { table } from "../ui/table.js";
import { zoneLabel } from "../ui/zones.js";
import { cellButtons } from "./cell-orders.js";
import { entityButtons, spawn } from "./entity-orders.js";
import { chosenCell, isLayer, layerName, troubleOf } from "./scene.js";

/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {import("./scene.js").Cell} Cell */

const MAX_CHANGES = 30;

/**
 * What stands beside the map: its cells, which are also its legend, what is chosen, and what has changed.
 *
 * @param {Scene} scene
 * @param {{ choose: (chosen: Scene["chosen"]) => void, pickCut: (axis: "x" | "y") => void }} tell
 */
export function panel(scene, tell) {
  const cells = h("div", {});
  const details = h("div", {});
  const controls = h("div", { className: "stack tight" });
  const feed = h("ol", { className: "feed", role: "log", ariaLabel: "Changes" });
  let controlsFor = "";

  /** @type {import("../ui/table.js").Columns<Cell>} */
  const columns = {
    Cell: ({ id }) =>
      Object.assign(
        button(id, () => tell.choose({ cell: id })),
        { ariaLabel: `Cell ${id}`, ariaPressed: String(id === scene.chosen.cell) },
      ),
    Zone: (cell) => (cell.running ? zoneLabel(cell.zone) : badge("down", "bad")),
    "#Players": (cell) => number(cell.players),
    "#Load": (cell) => number(cell.load),
    "#ms": (cell) => number(cell.tickMillis),
  };

  function update() {
    const cell = chosenCell(scene);
    const dot = scene.entities.find(({ id }) => id === scene.chosen.entity);
    const { point, entity } = scene.chosen;
    if (!isPressed(cells)) show(cells, table(scene.cells, columns, "None."));
    if (!isPressed(details)) {
      show(
        details,
        dot
          ? entityFacts(dot)
          : cell
            ? cellFacts(cell)
            : empty(entity ? "That entity is not in sight." : "Click a cell, a player or another entity."),
      );
    }
    // Buttons stay while they mean the same, so that a dialog can hand the focus back to its own.
    const meaning = JSON.stringify([
      dot?.id,
      cell?.id,
      cell?.zone,
      cell?.pinned,
      cell?.pinnedTo,
      scene.cells.length,
      point,
    ]);
    if (meaning === controlsFor) return;
    controlsFor = meaning;
    show(
      controls,
      dot && entityButtons(scene, dot),
      cell && cellButtons(scene, cell, tell.pickCut),
      cell &&
        point &&
        mayConjure() &&
        row(button(`Spawn at ${place(point)}`, () => spawn(scene, point, (id) => tell.choose({ entity: id })))),
    );
  }

  /** @param {import("./changes.js").Change[]} changes */
  function record(changes) {
    for (const { text, tone } of changes)
      feed.prepend(h("li", { className: tone }, muted(clock(Date.now())), h("span", {}, text)));
    while (feed.children.length > MAX_CHANGES) feed.lastChild?.remove();
  }

  const node = h(
    "div",
    { className: "panel" },
    card("Cells", cells),
    card("", h("div", { className: "stack" }, details, controls)),
    card("Changes", feed),
  );
  return { node, update, record };
}

/** @param {Cell} cell */
const cellFacts = (cell) => [
  h("h2", {}, `Cell ${cell.id}`),
  facts({
    Zone: cell.running ? zoneLabel(cell.zone) : badge(troubleOf(cell), "bad"),
    Covers: `x ${number(cell.minX)}–${number(cell.maxX)}, y ${number(cell.minY)}–${number(cell.maxY)}${isLayer(cell) ? `, ${layerName(cell)}` : ""}`,
    Holds: `${counted(cell.entities, "entity", "entities")}, ${counted(cell.ghosts, "ghost")}`,
    Pinned: [cell.pinnedTo && `to ${cell.pinnedTo}`, cell.pinned && "at a cut"].filter(Boolean).join(", "),
  }),
];

/** @param {import("./scene.js").Dot} dot */
const entityFacts = (dot) => [
  h("h2", {}, dot.kind === "player" ? playerLink(dot.id, dot.name) : h("bdi", {}, dot.name || dot.kind)),
  facts({ Kind: dot.kind, Id: dot.id, Position: place(dot), Cell: dot.cell }),
];
