import { line, oval, polygon, shadow, TURN } from "./shapes.js";

/** @import { Pose } from "./figures.js" */
/** @import { Pen } from "./shapes.js" */

/** @type {(pen: Pen, pose: Pose) => void} */
export function wolf(pen, { stride, strike, dead }) {
  const [dark, fur, pale] = ["#474d5c", "#737b8c", "#d3d6dc"];
  const swing = Math.sin(stride * TURN);
  const lunge = Math.sin(strike * Math.PI);
  shadow(pen, 0.7);
  if (dead) pen.transform(1, 0, 0, -0.8, 0, -0.62);
  pen.translate(lunge * 0.25, -Math.abs(swing) * 0.05 - lunge * 0.12);

  for (const [at, x] of [-0.3, 0.36, -0.42, 0.24].entries()) {
    const reach = swing * (at % 3 ? 0.22 : -0.22) + lunge * x * 0.6;
    line(pen, at < 2 ? dark : fur, 0.13, x, -0.45, x + reach * 0.4 - 0.03, -0.24, x + reach, -0.05);
  }
  oval(pen, dark, -0.72, -0.62, 0.3, 0.11, 0.35 + swing * 0.25);
  oval(pen, pale, -0.93, -0.7 - swing * 0.05, 0.1, 0.065, 0.35);
  oval(pen, fur, -0.05, -0.54, 0.52, 0.23);
  oval(pen, dark, -0.06, -0.67, 0.42, 0.11);
  oval(pen, fur, 0.3, -0.6, 0.26, 0.29);
  polygon(pen, pale, 0.3, -0.6, 0.58, -0.62, 0.5, -0.42, 0.42, -0.44, 0.36, -0.3);
  polygon(pen, dark, 0.36, -0.88, 0.38, -1.17, 0.54, -0.94);
  polygon(pen, dark, 0.52, -0.94, 0.6, -1.16, 0.68, -0.88);
  oval(pen, fur, 0.53, -0.79, 0.22, 0.19);
  line(pen, pale, 0.08, 0.58, -0.69, 0.84, -0.67 + lunge * 0.16);
  line(pen, fur, 0.13, 0.62, -0.78, 0.86, -0.75);
  oval(pen, "#1c1c24", 0.92, -0.77, 0.045);
  oval(pen, dead ? dark : "#ffd23e", 0.61, -0.84, 0.045, 0.03, 0.4);
}

/** @type {(pen: Pen, pose: Pose) => void} */
export function spider(pen, { stride, strike, dead }) {
  const lunge = Math.sin(strike * Math.PI);
  shadow(pen, 0.75);
  if (dead) pen.transform(0.85, 0, 0, -0.75, 0, -0.5);
  pen.translate(lunge * 0.22, 0);

  /** @type {(colour: string, groundY: number, phase: number) => void} */
  const legs = (colour, groundY, phase) => {
    for (const [at, reach] of [-0.85, -0.35, 0.4, 0.85].entries()) {
      const step = Math.sin((stride * 2 + at / 2 + phase) * TURN) * (stride ? 1 : 0);
      const footX = dead ? reach * 0.35 : reach + step * 0.12;
      const footY = groundY - Math.max(0, step) * 0.1 - (at === 3 ? lunge * 0.7 : 0);
      line(pen, colour, 0.065, 0.1, -0.36, reach * 0.68, groundY * 0.9 - 0.62, footX, footY);
    }
  };
  legs("#4a3660", -0.2, 0.5);
  oval(pen, "#33223f", -0.27, -0.52, 0.42, 0.35, 0.25);
  oval(pen, "#6f4794", -0.3, -0.6, 0.33, 0.23, 0.25);
  polygon(pen, "#ff7a3d", -0.52, -0.68, -0.33, -0.77, -0.1, -0.62, -0.33, -0.58);
  legs("#9a78c2", 0.12, 0);
  oval(pen, "#452e59", 0.27, -0.38, 0.24, 0.2);
  for (const x of [0.36, 0.47]) line(pen, "#efe6d8", 0.04, x, -0.27, x + 0.03 + lunge * 0.08, -0.15);
  if (dead) return;
  for (const x of [0.3, 0.43]) {
    oval(pen, "#ff4d5e", x, -0.41, 0.05);
    oval(pen, "#ffb1a8", x - 0.03, -0.51, 0.025);
  }
}
