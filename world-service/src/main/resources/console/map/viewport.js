import { h } from "../ui/dom.js";
import { place } from "../ui/format.js";
import { button, row } from "../ui/layout.js";
import { Camera } from "./camera.js";
import { paintGround } from "./ground.js";
import { paint } from "./painter.js";
import { chosenCell, contains, extent } from "./scene.js";

/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {import("./scene.js").Point} Point */

const DRAG_PIXELS = 4;
const REACH_PIXELS = 9;
const KEY_PAN_PIXELS = 60;
const ZOOM_STEP = 1.4;
/** @type {Record<string, Point | undefined>} */
const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/**
 * The map's canvas, worked by pointer or keyboard.
 *
 * @param {Scene} scene
 * @param {import("./ground.js").Ground} ground
 * @param {{ choose: (chosen: Scene["chosen"]) => void, cut: () => void }} tell
 */
export function viewport(scene, ground, tell) {
  const camera = new Camera({ x: ground.columns * ground.tileMetres, y: ground.rows * ground.tileMetres });
  const picture = paintGround(ground);
  const canvas = h("canvas", {
    tabIndex: 0,
    role: "application",
    ariaLabel: "Map. Arrow keys pan, plus and minus zoom.",
  });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const caption = h("p", { className: "caption" });
  /** @type {Point | undefined} */
  let pointer;
  /** @type {{ last: Point, moved: boolean } | undefined} */
  let drag;
  let frame = 0;

  function draw() {
    frame ||= requestAnimationFrame(() => {
      frame = 0;
      pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
      paint(pen, camera, picture, scene);
      const under = pointer && entityAt(pointer);
      canvas.style.cursor = scene.cut ? "crosshair" : under ? "pointer" : "";
      caption.textContent = scene.cut
        ? `Split at ${scene.cut.axis} = ${scene.cut.at}. Click or press Enter to choose this line, or Escape to stop.`
        : pointer
          ? `${place(camera.toMap(pointer))}${under ? ` · ${under.name || under.kind}` : ""}`
          : "Drag to pan, scroll to zoom, click to choose";
    });
  }

  /** @param {Point} pixel */
  function entityAt(pixel) {
    const { x, y } = camera.toMap(pixel);
    const distance = (/** @type {Point} */ dot) => Math.hypot(dot.x - x, dot.y - y) * camera.scale;
    return scene.entities.filter((dot) => distance(dot) <= REACH_PIXELS).sort((a, b) => distance(a) - distance(b))[0];
  }

  /** @param {(cut: import("./scene.js").Cut) => number} to */
  function moveCut(to) {
    const cell = chosenCell(scene);
    if (!scene.cut || !cell) return;
    const [low, high] = extent(cell, scene.cut.axis);
    scene.cut.at = Math.min(high - 1, Math.max(low + 1, Math.round(to(scene.cut))));
  }

  /**
   * Clicking layers again goes on to the next.
   *
   * @param {Point} pixel
   */
  function click(pixel) {
    const point = camera.toMap(pixel);
    const entity = entityAt(pixel);
    const cells = scene.cells.filter((cell) => contains(cell, point));
    const cell = cells[(cells.findIndex(({ id }) => id === scene.chosen.cell) + 1) % cells.length];
    moveCut(({ axis }) => point[axis]);
    if (scene.cut) tell.cut();
    else tell.choose(entity ? { entity: entity.id } : cell ? { cell: cell.id, point } : {});
  }

  const pixelOf = (/** @type {MouseEvent} */ event) => ({ x: event.offsetX, y: event.offsetY });
  canvas.onpointerdown = (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    drag = { last: pixelOf(event), moved: false };
  };
  canvas.onpointermove = (event) => {
    const here = (pointer = pixelOf(event));
    if (drag && (drag.moved || Math.hypot(here.x - drag.last.x, here.y - drag.last.y) > DRAG_PIXELS)) {
      camera.pan(here.x - drag.last.x, here.y - drag.last.y);
      drag = { last: here, moved: true };
    }
    moveCut(({ axis }) => camera.toMap(here)[axis]);
    draw();
  };
  canvas.onpointerup = (event) => {
    if (drag && !drag.moved) click(pixelOf(event));
    drag = undefined;
  };
  canvas.onpointerleave = canvas.onpointercancel = () => {
    pointer = drag = undefined;
    draw();
  };
  canvas.onwheel = (event) => {
    event.preventDefault();
    camera.zoom(ZOOM_STEP ** (-event.deltaY / 150), pixelOf(event));
    draw();
  };
  canvas.onkeydown = (event) => {
    const arrow = ARROWS[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (arrow && scene.cut) moveCut(({ axis, at }) => at + arrow[axis]);
    else if (arrow) camera.pan(-arrow.x * KEY_PAN_PIXELS, -arrow.y * KEY_PAN_PIXELS);
    else if (["+", "=", "-"].includes(event.key)) camera.zoom(event.key === "-" ? 1 / ZOOM_STEP : ZOOM_STEP);
    else if (event.key === "Enter")
      click(
        scene.cut
          ? camera.toScreen({ x: scene.cut.at, y: scene.cut.at })
          : { x: camera.width / 2, y: camera.height / 2 },
      );
    else if (event.key === "Escape") tell.choose(scene.cut ? scene.chosen : {});
    else return;
    event.preventDefault();
    draw();
  };
  new ResizeObserver(() => {
    camera.width = canvas.clientWidth;
    camera.height = canvas.clientHeight;
    canvas.width = camera.width * devicePixelRatio;
    canvas.height = camera.height * devicePixelRatio;
    draw();
  }).observe(canvas);

  /** @type {(text: string, label: string, act: () => void) => HTMLElement} */
  const control = (text, label, act) =>
    Object.assign(
      button(text, () => [act(), draw()]),
      { ariaLabel: label },
    );
  const controls = row(
    control("+", "Zoom in", () => camera.zoom(ZOOM_STEP)),
    control("−", "Zoom out", () => camera.zoom(1 / ZOOM_STEP)),
    control("Fit", "Fit the whole map", () => camera.fit()),
  );
  return { node: h("div", { className: "viewport" }, canvas, caption, controls), draw, focus: () => canvas.focus() };
}
