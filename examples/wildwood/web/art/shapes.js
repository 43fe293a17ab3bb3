// All art is drawn in metres, with the origin where the thing touches the ground and y pointing down.

/** @typedef {CanvasRenderingContext2D} Pen */
/** @typedef {string | CanvasGradient} Paint */

export const TURN = 2 * Math.PI;

/** @type {(pen: Pen, paint: Paint, x: number, y: number, across: number, down?: number, tilt?: number) => void} */
export function oval(pen, paint, x, y, across, down = across, tilt = 0) {
  pen.fillStyle = paint;
  pen.beginPath();
  pen.ellipse(x, y, across, down, tilt, 0, TURN);
  pen.fill();
}

/** @type {(pen: Pen, paint: Paint, x: number, y: number, width: number, height: number, corner?: number) => void} */
export function box(pen, paint, x, y, width, height, corner = 0) {
  pen.fillStyle = paint;
  pen.beginPath();
  pen.roundRect(x, y, width, height, corner);
  pen.fill();
}

/** @type {(pen: Pen, paint: Paint, ...points: number[]) => void} */
export function polygon(pen, paint, ...points) {
  pen.fillStyle = paint;
  trace(pen, points);
  pen.fill();
}

/** @type {(pen: Pen, paint: Paint, width: number, ...points: number[]) => void} */
export function line(pen, paint, width, ...points) {
  pen.strokeStyle = paint;
  pen.lineWidth = width;
  pen.lineCap = pen.lineJoin = "round";
  trace(pen, points);
  pen.stroke();
}

/**
 * A light that fades from its centre; `rgb` is three numbers, such as "255 200 80".
 *
 * @type {(pen: Pen, rgb: string, strength: number, x: number, y: number, radius: number) => void}
 */
export function glow(pen, rgb, strength, x, y, radius) {
  const gradient = pen.createRadialGradient(x, y, 0, x, y, radius);
  gradient.addColorStop(0, `rgb(${rgb} / ${strength})`);
  gradient.addColorStop(0.45, `rgb(${rgb} / ${strength * 0.55})`);
  gradient.addColorStop(1, `rgb(${rgb} / 0)`);
  oval(pen, gradient, x, y, radius);
}

/** @type {(pen: Pen, across: number) => void} */
export const shadow = (pen, across) => oval(pen, "rgb(10 20 25 / 0.28)", 0.03, 0, across, across * 0.38);

/** @type {(width: number, height: number) => Pen} */
export function blankCanvas(width, height) {
  return penOf(Object.assign(document.createElement("canvas"), { width, height }));
}

/** @type {(canvas: HTMLCanvasElement, options?: CanvasRenderingContext2DSettings) => Pen} */
export function penOf(canvas, options) {
  const pen = canvas.getContext("2d", options);
  if (!pen) throw new Error("This browser cannot draw on a canvas.");
  return pen;
}

/** @type {(pen: Pen, points: number[]) => void} */
function trace(pen, points) {
  pen.beginPath();
  for (let at = 0; at < points.length; at += 2) pen.lineTo(points[at], points[at + 1]);
}
