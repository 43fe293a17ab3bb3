import { box, glow, line, oval, TURN } from "./shapes.js";

/** @import { Scene } from "@tessera/client" */
/** @import { Pen } from "./shapes.js" */

/** @param {string} toMap */
export const portalLight = (toMap) => (toMap === "cavern" ? "170 110 255" : "150 240 140");

/** @type {(pen: Pen, portal: Scene["portals"][number], seconds: number) => void} */
export function paintPortal(pen, { toMap, radius }, seconds) {
  const light = portalLight(toMap);
  const [across, up] = [radius * 0.85, radius * 1.15];
  pen.save();
  pen.scale(1, 0.55);
  glow(pen, light, 0.6 + 0.1 * Math.sin(seconds * 2), 0, 0, radius * 2.2);
  pen.restore();

  pen.translate(0, -up);
  pen.save();
  pen.scale(across, up);
  oval(pen, toMap === "cavern" ? "#2a1157" : "#1d6b45", 0, 0, 1);
  glow(pen, light, 1, 0, 0, 1);
  for (let arm = 0; arm < 5; arm++) {
    const points = Array.from({ length: 14 }, (_, at) => {
      const angle = (arm / 5) * TURN + at * 0.28 - seconds * 1.8;
      return [Math.cos(angle) * at * 0.07, Math.sin(angle) * at * 0.07];
    });
    line(pen, arm % 2 ? "rgb(255 255 255 / 0.5)" : `rgb(${light} / 0.8)`, 0.07, ...points.flat());
  }
  glow(pen, "255 255 255", 0.9, 0, 0, 0.35);
  pen.restore();

  for (let stone = 0; stone < 13; stone++) {
    const angle = TURN * (0.345 + (stone / 12) * 0.81);
    pen.save();
    pen.translate(Math.cos(angle) * (across + 0.12), Math.sin(angle) * (up + 0.12));
    pen.rotate(angle);
    box(pen, "#4c4a5c", -0.2, -0.28, 0.42, 0.56, 0.08);
    box(pen, "#8b899c", -0.14, -0.24, 0.33, 0.48, 0.07);
    const pulse = 0.6 + 0.4 * Math.sin(seconds * 3 - stone);
    if (stone % 2 === 0) line(pen, `rgb(${light} / ${pulse})`, 0.06, -0.05, -0.1, 0.1, 0, -0.05, 0.1);
    pen.restore();
  }
  for (let spark = 0; spark < 10; spark++) {
    const age = (seconds * 0.35 + spark * 0.37) % 1;
    const x = Math.sin(spark * 2.4 + age * 3) * radius * 1.3;
    oval(pen, `rgb(255 255 255 / ${Math.sin(age * Math.PI)})`, x, up - age * up * 2.6, 0.045);
  }
}
