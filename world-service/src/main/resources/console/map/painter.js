import { counted, number } from "../ui/format.js";
import { NO_ZONE, zoneColour } from "../ui/zones.js";
import { chosenCell, isLayer, layerName, troubleOf } from "./scene.js";

/** @typedef {import("./scene.js").Cell} Cell */
/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {import("./camera.js").Camera} Camera */
/** @typedef {CanvasRenderingContext2D} Pen */
/** @typedef {[x: number, y: number, width: number, height: number]} Box */

const INK = "#0d1117";
const STRIPE_PIXELS = 48;
const NAMES_FROM_PIXELS_PER_METRE = 18;
const font = (/** @type {number} */ weight) => `${weight} 12px system-ui, sans-serif`;

/** @type {(pen: Pen, camera: Camera, ground: HTMLCanvasElement, scene: Scene) => void} */
export function paint(pen, camera, ground, scene) {
  const corner = camera.toScreen({ x: 0, y: 0 });
  pen.clearRect(0, 0, camera.width, camera.height);
  pen.imageSmoothingEnabled = false;
  pen.drawImage(ground, corner.x, corner.y, camera.size.x * camera.scale, camera.size.y * camera.scale);
  for (const cell of scene.cells) paintCell(pen, camera, cell, cell.id === scene.chosen.cell);
  scene.cells.forEach((cell, index) => {
    const above = scene.cells.slice(0, index).filter((other) => other.minX === cell.minX && other.minY === cell.minY);
    paintLabel(pen, boxOf(camera, cell), cell, above.length);
  });
  paintEntities(pen, camera, scene);
  paintMarks(pen, camera, scene);
}

/**
 * The part of the cell that is in sight, and a little more.
 *
 * @type {(camera: Camera, cell: Cell) => Box}
 */
function boxOf(camera, cell) {
  const from = camera.toScreen({ x: cell.minX, y: cell.minY });
  const to = camera.toScreen({ x: cell.maxX, y: cell.maxY });
  const [x, y] = [Math.max(-4, from.x), Math.max(-4, from.y)];
  return [x, y, Math.min(camera.width + 4, to.x) - x, Math.min(camera.height + 4, to.y) - y];
}

/** @param {Cell} cell */
const colourOf = (cell) => (cell.running ? zoneColour(cell.zone) : NO_ZONE);

/**
 * Layers share a rectangle, so each gets its share of every stripe. A cell that is down is hatched.
 *
 * @type {(pen: Pen, camera: Camera, cell: Cell, chosen: boolean) => void}
 */
function paintCell(pen, camera, cell, chosen) {
  const [x, y, width, height] = boxOf(camera, cell);
  if (width <= 0 || height <= 0) return;
  /** @type {(period: number, offset: number, thickness: number) => void} */
  const stripes = (period, offset, thickness) => {
    pen.beginPath();
    for (let left = x - height - period + offset; left < x + width; left += period) {
      pen.moveTo(left, y + height);
      pen.lineTo(left + height, y);
      pen.lineTo(left + height + thickness, y);
      pen.lineTo(left + thickness, y + height);
    }
    pen.fill();
  };
  pen.save();
  pen.beginPath();
  pen.rect(x, y, width, height);
  pen.clip();
  pen.fillStyle = pen.strokeStyle = colourOf(cell);
  pen.globalAlpha = !cell.running ? 0.45 : chosen ? 0.19 : 0.14;
  if (isLayer(cell))
    stripes(STRIPE_PIXELS, cell.minLayer * STRIPE_PIXELS, (cell.maxLayer - cell.minLayer) * STRIPE_PIXELS);
  else if (cell.running) pen.fillRect(x, y, width, height);
  else stripes(16, 0, 5);
  pen.globalAlpha = 1;
  pen.lineWidth = chosen ? 7 : 3;
  pen.setLineDash(cell.running ? [] : [8, 6]);
  pen.strokeRect(x, y, width, height);
  pen.restore();
}

/** @type {(pen: Pen, box: Box, cell: Cell, position: number) => void} */
function paintLabel(pen, [x, y, width, height], cell, position) {
  const title = [
    `Cell ${cell.id}`,
    cell.running && cell.zone,
    isLayer(cell) && layerName(cell),
    cell.pinnedTo && "pinned",
  ]
    .filter(Boolean)
    .join(" · ");
  const detail = cell.running
    ? `${counted(cell.players, "player")} · load ${number(cell.load)} · ${number(cell.tickMillis)} ms`
    : troubleOf(cell);
  pen.font = font(600);
  const titleWidth = pen.measureText(title).width;
  pen.font = font(400);
  const wanted = Math.max(titleWidth, pen.measureText(detail).width) + 16;
  const fits = wanted + 16 <= width;
  const [left, top] = [x + 10, y + 10 + position * 46];
  const lines = fits ? [title, detail] : [cell.id];
  if (width < 44 || top + 16 * lines.length + 12 > y + height) return;
  pen.fillStyle = `${INK}d9`;
  pen.beginPath();
  pen.roundRect(left, top, fits ? wanted : pen.measureText(cell.id).width + 16, 16 * lines.length + 10, 6);
  pen.fill();
  lines.forEach((line, index) => {
    pen.font = font(index ? 400 : 600);
    pen.fillStyle = index ? "#dfe5ee" : colourOf(cell);
    pen.fillText(line, left + 8, top + 17 + 16 * index);
  });
}

/** @type {(pen: Pen, at: import("./scene.js").Point, radius: number) => void} */
function circle(pen, { x, y }, radius) {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
}

/** @type {(pen: Pen, camera: Camera, scene: Scene) => void} */
function paintEntities(pen, camera, scene) {
  const colours = new Map(scene.cells.map((cell) => [cell.id, colourOf(cell)]));
  const radius = Math.min(8, Math.max(3, camera.scale / 2));
  pen.fillStyle = "#ffffff66";
  for (const dot of scene.entities.filter(({ kind }) => kind !== "player")) {
    circle(pen, camera.toScreen(dot), radius * 0.65);
    pen.fill();
  }
  pen.strokeStyle = INK;
  pen.lineWidth = 1.5;
  pen.font = font(400);
  for (const dot of scene.entities.filter(({ kind }) => kind === "player")) {
    const at = camera.toScreen(dot);
    pen.fillStyle = colours.get(dot.cell) ?? "#fff";
    circle(pen, at, radius);
    pen.fill();
    pen.stroke();
    if (camera.scale >= NAMES_FROM_PIXELS_PER_METRE) pen.fillText(dot.name, at.x + radius + 4, at.y + 4);
  }
}

/**
 * The chosen entity or point, and the line of a split.
 *
 * @type {(pen: Pen, camera: Camera, scene: Scene) => void}
 */
function paintMarks(pen, camera, scene) {
  const entity = scene.entities.find(({ id }) => id === scene.chosen.entity);
  const marked = entity ?? scene.chosen.point;
  const cell = chosenCell(scene);
  pen.save();
  pen.strokeStyle = pen.fillStyle = "#fff";
  pen.lineWidth = 2;
  if (scene.cut && cell) {
    const [x, y, width, height] = boxOf(camera, cell);
    const at = camera.toScreen({ x: scene.cut.at, y: scene.cut.at });
    const upright = scene.cut.axis === "x";
    pen.setLineDash([8, 5]);
    pen.beginPath();
    pen.moveTo(upright ? at.x : x, upright ? y : at.y);
    pen.lineTo(upright ? at.x : x + width, upright ? y + height : at.y);
    pen.stroke();
  } else if (marked) {
    circle(pen, camera.toScreen(marked), entity ? 11 : 5);
    pen.stroke();
  }
  pen.restore();
}
