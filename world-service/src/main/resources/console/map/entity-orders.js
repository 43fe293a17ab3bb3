import { get, path, post, send } from "../core/api.js";
import { stringify } from "../core/json.js";
import { game, may } from "../core/session.js";
import { h } from "../ui/dom.js";
import { beside, folded, json, numeric, reason, select } from "../ui/fields.js";
import { ask, tell } from "../ui/forms.js";
import { button, row } from "../ui/layout.js";
import { remote } from "../ui/remote.js";
import { commandButtons } from "./commands.js";

/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {import("./scene.js").Dot} Dot */

/** @type {(scene: Scene, dot: Dot) => HTMLElement} */
export function entityButtons({ where: { realm } }, { id, kind, name }) {
  const route = path`/entities/${id}`;
  const title = `${name || kind} (${id})`;
  const inspect = () =>
    tell(
      title,
      remote(
        () => get(route, { realm }),
        ({ records }) => h("pre", {}, stringify(records, 2)),
        1000,
      ),
    );
  const remove = () =>
    ask(`Remove ${title}`, "It is gone for good, even if it stands for one of the map's markers.", {
      fields: [reason()],
      confirm: "Remove",
      danger: true,
      run: (grounds) => send("DELETE", route, { query: { ...grounds, realm } }),
      done: "It is removed.",
    });
  return row(
    button("Inspect", inspect),
    commandButtons(kind, id, realm),
    may("gm") && kind !== "player" && button("Remove", remove, "danger"),
  );
}

/** @type {(scene: Scene, point: import("./scene.js").Point, spawned: (id: string) => void) => void} */
export function spawn(scene, point, spawned) {
  const kinds = game.kinds.filter(({ name }) => name !== "player");
  const kind = select(
    "kind",
    "Kind",
    kinds.map(({ name }) => name),
  );
  const records = json("records", "Records, as JSON", {
    rows: 8,
    hint: "What you leave out has the initial value that is shown.",
  });
  const showInitial = () => {
    const initial = kinds.find(({ name }) => name === kind.read().kind)?.records ?? {};
    records.node.querySelector("textarea")?.setAttribute("placeholder", stringify(initial, 2));
  };
  kind.node.onchange = showInitial;
  showInitial();
  const coordinate = (/** @type {"x" | "y"} */ axis) =>
    numeric(axis, axis, { value: point[axis].toFixed(1), required: true });
  ask("Spawn an entity", "", {
    fields: [beside(kind, coordinate("x"), coordinate("y")), folded("Its records", records), reason()],
    confirm: "Spawn",
    run: async (entity) => spawned((await post(path`/maps/${scene.map}/entities`, entity, scene.where)).id),
  });
}
