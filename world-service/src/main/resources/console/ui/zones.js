import { h } from "./dom.js";

const COLOURS = [
  "#62b0ff",
  "#ffb454",
  "#c79bff",
  "#4fdcc0",
  "#ff8fc7",
  "#d7e360",
  "#8fe3ff",
  "#ff9770",
  "#9aa7ff",
  "#a3e6a0",
];
export const NO_ZONE = "#ff6b6b";

/** @type {Map<string, number>} */
const given = new Map();

/**
 * A zone has one colour on every page. A numbered one has the same after a reload.
 *
 * @param {string} zone
 */
export function zoneColour(zone) {
  if (!zone) return NO_ZONE;
  const numbered = /-([1-9]\d?)$/.exec(zone);
  if (!given.has(zone)) given.set(zone, numbered ? Number(numbered[1]) - 1 : given.size);
  return COLOURS[(given.get(zone) ?? 0) % COLOURS.length];
}

/** @type {(zone: string, text?: string) => HTMLElement} */
export function zoneLabel(zone, text = zone || "no zone") {
  const swatch = h("i", {});
  swatch.style.background = zoneColour(zone);
  return h("span", { className: "zone" }, swatch, text);
}
