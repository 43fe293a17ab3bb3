import { address, go, note } from "../core/address.js";
import { get, path } from "../core/api.js";
import { game, gameProblem, realm } from "../core/session.js";
import { h, show } from "../ui/dom.js";
import { select } from "../ui/fields.js";
import { counted } from "../ui/format.js";
import { card, empty, heading, problem } from "../ui/layout.js";
import { remote } from "../ui/remote.js";
import { split } from "./cell-orders.js";
import { changesBetween } from "./changes.js";
import { panel } from "./panel.js";
import { chosenCell, extent } from "./scene.js";
import { viewport } from "./viewport.js";

/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {{ id: string, line: number, instance: string }} Space */

const LOOK_EVERY_MILLIS = 500;

/**
 * How the address names a space, since a player's profile has this and not its id.
 *
 * @param {Space} space
 */
const copyOf = (space) => space.instance || String(space.line);

export function mapPage() {
  if (gameProblem) return [heading("Live map"), problem(gameProblem, () => location.reload())];
  const { map = game.startMap, copy } = address().query;
  const maps = select(
    "map",
    "Map",
    game.maps.map(({ name }) => name),
    map,
  );
  maps.node.onchange = () => go("/map", maps.read());
  const census = h("span", {}, `Realm ${realm()}`);
  const choosers = h("div", { className: "filters" }, maps.node);
  const stage = h("div", { className: "stack" });
  /** @type {Space | undefined} */
  let watched;

  /** @param {Space[]} spaces */
  function offer(spaces) {
    const space = copy
      ? spaces.find((each) => copyOf(each) === copy)
      : (spaces.find(({ id }) => id === watched?.id) ?? spaces[0]);
    const names = spaces.map(
      (each) =>
        /** @type {[string, string]} */ ([copyOf(each), `${each.instance || `Line ${each.line}`} (space ${each.id})`]),
    );
    const copies = select(
      "copy",
      "Line or instance",
      space ? names : [["", "Choose one"], ...names],
      space && copyOf(space),
    );
    copies.node.onchange = () => go("/map", { map, ...copies.read() });
    show(choosers, maps.node, spaces.length > 0 && copies.node);
    if (!space)
      show(stage, card("", empty(copy ? "That line or instance has closed." : "No copy of this map is running.")));
    else if (space.id !== watched?.id)
      show(
        stage,
        remote(
          () => get(path`/maps/${map}`),
          (ground) => watch(map, space.id, ground, census),
        ),
      );
    watched = space;
    return "";
  }

  /** Without their players, whose coming and going would close the open list. */
  const spaces = async () =>
    (await get(path`/maps/${map}/spaces`, { realm: realm() })).items.map(
      (/** @type {Space} */ { id, line, instance }) => ({ id, line, instance }),
    );
  return [heading("Live map", census, choosers), remote(spaces, offer, 3000), stage];
}

/** @type {(map: string, space: string, ground: import("./ground.js").Ground, census: HTMLElement) => HTMLElement[]} */
function watch(map, space, ground, census) {
  const { cell, entity } = address().query;
  /** @type {Scene} */
  const scene = { map, where: { realm: realm(), space }, cells: [], entities: [], chosen: { cell, entity } };
  const view = viewport(scene, ground, { choose, cut });
  const side = panel(scene, { choose, pickCut });

  /** @param {Scene["chosen"]} chosen */
  function choose(chosen) {
    Object.assign(scene, { chosen, cut: undefined });
    note({ cell: chosen.cell, entity: chosen.entity });
    side.update();
    view.draw();
  }

  /** @param {"x" | "y"} axis */
  function pickCut(axis) {
    const chosen = chosenCell(scene);
    if (!chosen) return;
    const [low, high] = extent(chosen, axis);
    scene.cut = { axis, at: Math.round((low + high) / 2) };
    view.focus();
    view.draw();
  }

  function cut() {
    const chosen = chosenCell(scene);
    if (chosen && scene.cut) split(scene, chosen, scene.cut);
    choose({ cell: chosen?.id });
  }

  /** @param {Pick<Scene, "cells" | "entities">} live */
  function see(live) {
    if (scene.cells.length) side.record(changesBetween(scene.cells, live.cells));
    Object.assign(scene, live);
    const players = live.cells.reduce((sum, each) => sum + each.players, 0);
    census.textContent = `Realm ${scene.where.realm} · ${counted(players, "player")} in ${counted(live.cells.length, "cell")}`;
    side.update();
    view.draw();
    return "";
  }

  return [
    remote(() => get(path`/maps/${map}/live`, scene.where), see, LOOK_EVERY_MILLIS),
    h("div", { className: "watch" }, view.node, side.node),
  ];
}
