import { h, show, svg } from "../ui/dom.js";
import { clock, number } from "../ui/format.js";
import { zoneColour, zoneLabel } from "../ui/zones.js";

/**
 * @typedef {{ id: string, players: number, cells: number, meanTickMillis: number, longestTickMillis: number }}
 *   ZoneSample
 */
/** @typedef {{ at: number, zones: ZoneSample[] }} Sample */

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [560, 200, 44, 552, 8, 176];
const STEPS = 4;
/** Samples come every 2 s. A longer silence breaks the line. */
const GAP_MILLIS = 7000;

/**
 * The smallest of 1, 2 and 5 times a power of ten that covers the value in four steps.
 *
 * @param {number} largest
 */
function stepFor(largest) {
  const least = Math.max(1, largest / STEPS);
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}

/**
 * One line for each zone. The legend has the values under the pointer, or else the latest.
 *
 * @param {string} title
 * @param {(zone: ZoneSample) => number} measure
 * @param {string} unit
 */
export function chart(title, measure, unit) {
  const plot = svg("svg", { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": title });
  const cursor = svg("line", { class: "cursor", y1: TOP, y2: BOTTOM });
  const legend = h("div", { className: "row legend" });
  /** @type {Sample[]} */
  let samples = [];
  /** @type {number | undefined} */
  let pointer;

  const span = () => Math.max(1, samples[samples.length - 1].at - samples[0].at);
  const xOf = (/** @type {number} */ at) => LEFT + ((at - samples[0].at) / span()) * (RIGHT - LEFT);

  function readOut() {
    const sample = samples.find(({ at }) => xOf(at) >= (pointer ?? Infinity)) ?? samples.at(-1);
    if (!sample) return;
    for (const end of ["x1", "x2"]) cursor.setAttribute(end, String(xOf(sample.at)));
    show(
      legend,
      h("span", { className: "muted" }, clock(sample.at)),
      sample.zones.map((zone) => zoneLabel(zone.id, `${zone.id}: ${number(measure(zone))}${unit}`)),
    );
  }

  /** @type {(zone: string, yOf: (value: number) => number) => SVGElement} */
  function line(zone, yOf) {
    let last = 0;
    const points = samples.flatMap(({ at, zones }) => {
      const found = zones.find(({ id }) => id === zone);
      if (!found) return [];
      const pen = at - last > GAP_MILLIS ? "M" : "L";
      last = at;
      return `${pen}${xOf(at).toFixed(1)} ${yOf(measure(found)).toFixed(1)}`;
    });
    return svg("path", { d: points.join(""), stroke: zoneColour(zone) });
  }

  /** @param {Sample[]} latest at least one, oldest first */
  function draw(latest) {
    samples = latest;
    const all = samples.flatMap((sample) => sample.zones);
    const step = stepFor(all.reduce((most, zone) => Math.max(most, measure(zone)), 0));
    const yOf = (/** @type {number} */ value) => BOTTOM - (value / (step * STEPS)) * (BOTTOM - TOP);
    show(
      plot,
      Array.from({ length: STEPS + 1 }, (_, index) => [
        svg("line", { x1: LEFT, x2: RIGHT, y1: yOf(index * step), y2: yOf(index * step) }),
        svg("text", { x: LEFT - 8, y: yOf(index * step) + 4, "text-anchor": "end" }, number(index * step)),
      ]),
      ["start", "middle", "end"].map((anchor, index) => {
        const at = samples[0].at + (span() * index) / 2;
        return svg("text", { x: xOf(at), y: HEIGHT - 6, "text-anchor": anchor }, clock(at));
      }),
      [...new Set(all.map((zone) => zone.id))].map((zone) => line(zone, yOf)),
      cursor,
    );
    readOut();
  }

  plot.onpointermove = plot.onpointerleave = (event) => {
    const box = plot.getBoundingClientRect();
    pointer = event.type === "pointermove" ? ((event.clientX - box.left) / box.width) * WIDTH : undefined;
    readOut();
  };
  return { node: h("div", { className: "chart" }, plot, legend), draw };
}
