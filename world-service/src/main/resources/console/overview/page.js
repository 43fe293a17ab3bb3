import { address } from "../core/address.js";
import { get } from "../core/api.js";
import { hasAllRealms } from "../core/session.js";
import { select } from "../ui/fields.js";
import { number, realmName } from "../ui/format.js";
import { filters } from "../ui/forms.js";
import { card, columns, empty, figures, heading, link, notice } from "../ui/layout.js";
import { remote } from "../ui/remote.js";
import { chart } from "./chart.js";
import { quarantine, zones } from "./zones.js";

/** @typedef {import("./chart.js").Sample} Sample */

export function overviewPage() {
  const minutes = address().query.minutes ?? "15";
  return [
    heading(
      "Overview",
      "The whole cluster, as it is now.",
      filters(
        select(
          "minutes",
          "Charts show",
          [
            ["5", "5 minutes"],
            ["15", "15 minutes"],
            ["60", "1 hour"],
          ],
          minutes,
        ),
      ),
    ),
    warnings(),
    load((Number(minutes) || 15) * 60_000),
    card("Zones", zones()),
    hasAllRealms() && card("Quarantine", quarantine()),
  ];
}

const warnings = () =>
  remote(
    () => Promise.all([get("/maintenance"), get("/switches")]),
    (/** @type {{ items: Record<string, string>[] }[]} */ [plans, switches]) => [
      plans.items.map((plan) =>
        notice(
          "warn",
          `${realmName(plan.realm)}: maintenance ${plan.state === "closed" ? "is under way" : "is coming"}.`,
          link("/maintenance", "See it"),
        ),
      ),
      switches.items.length > 0 &&
        notice(
          "warn",
          `Turned off: ${[...new Set(switches.items.map((off) => off.request || off.feature))].join(", ")}.`,
          link("/switches", "See the switches"),
        ),
    ],
    10_000,
  );

/** @param {number} spanMillis */
function load(spanMillis) {
  const players = chart("Players in each zone", (zone) => zone.players, "");
  const ticks = chart("Mean tick time of each zone's slowest cell", (zone) => zone.meanTickMillis, " ms");
  const charts = columns(card("Players", players.node), card("Tick time, ms", ticks.node));
  /** @type {Sample[]} */
  let samples = [];

  async function latest() {
    /** @type {{ items: Sample[] }} */
    const { items } = await get("/load", { after: samples.at(-1)?.at });
    const known = samples.at(-1)?.at ?? 0;
    samples = [...samples, ...items.filter(({ at }) => at > known)].filter(
      ({ at }, _, all) => at >= all[all.length - 1].at - spanMillis,
    );
    return samples.at(-1);
  }

  return remote(
    latest,
    (now) => {
      if (!now) return card("", empty("World has taken no samples yet."));
      players.draw(samples);
      ticks.draw(samples);
      return [
        figures({
          "Players online": number(now.zones.reduce((sum, zone) => sum + zone.players, 0)),
          Zones: now.zones.length,
          Cells: now.zones.reduce((sum, zone) => sum + zone.cells, 0),
          "Longest recent tick": `${number(Math.max(0, ...now.zones.map((zone) => zone.longestTickMillis)))} ms`,
        }),
        charts,
      ];
    },
    2000,
  );
}
