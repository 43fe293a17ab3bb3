import { get, path, send } from "../core/api.js";
import { hasAllRealms, may, realm } from "../core/session.js";
import { h } from "../ui/dom.js";
import { reason, scope, text } from "../ui/fields.js";
import { moment, realmName } from "../ui/format.js";
import { ask } from "../ui/forms.js";
import { badge, button, card, code, heading } from "../ui/layout.js";
import { remote } from "../ui/remote.js";
import { table } from "../ui/table.js";

/**
 * @typedef {{ feature: string, request: string, realm: string, message: string, by: string, reason: string,
 *   at: string }} Off
 */

const FEATURES = {
  trading: "Trades between players. They can still cancel one.",
  mail: "Sending and claiming letters. Players can still read theirs.",
  rebalancing: "World's own moves, splits and merges of cells. Recovery goes on.",
};

/** @type {import("../ui/table.js").Columns<Off>} */
const COLUMNS = {
  What: (off) => (off.request ? code(off.request) : off.feature),
  Where: (off) => realmName(off.realm),
  Since: (off) => moment(off.at),
  By: (off) => off.by,
  Reason: (off) => off.reason,
  Message: (off) => off.message,
  "": (off) => may("gm") && (off.realm || hasAllRealms()) && button("Turn on", () => turnOn(off)),
};

export const switchesPage = () => [
  heading(
    "Switches",
    "Turn a part of the game off at once, with no restart.",
    may("gm") && button("Turn off one request", () => turnOff()),
  ),
  remote(
    () => get("/switches"),
    (/** @type {{ items: Off[] }} */ { items }) => [
      card(`In realm ${realm()}`, table(Object.entries(FEATURES), featureColumns(items), "")),
      card("Turned off", table(items, COLUMNS, "Everything is on.")),
    ],
    5000,
  ),
];

/** @type {(all: Off[]) => import("../ui/table.js").Columns<[string, string]>} */
function featureColumns(all) {
  const isOff = (/** @type {string} */ feature) =>
    all.some((off) => off.feature === feature && ["", realm()].includes(off.realm));
  return {
    Switch: ([feature]) => h("strong", {}, feature),
    State: ([feature]) => (isOff(feature) ? badge("off", "bad") : badge("on", "good")),
    Covers: ([, about]) => about,
    "": ([feature]) => may("gm") && !isOff(feature) && button(`Turn off ${feature}`, () => turnOff(feature), "danger"),
  };
}

/** @type {(feature?: string, request?: string) => string} */
const routeOf = (feature = "", request = "") =>
  request ? path`/switches/requests/${request}` : path`/switches/${feature}`;

/** @param {string} [feature] without it, a request is asked for */
const turnOff = (feature) =>
  ask(`Turn off ${feature ?? "one request"}`, "", {
    fields: [
      ...(feature
        ? []
        : [text("request", "Request", { required: true, hint: "Its exact name, such as chat.whisper." })]),
      scope(),
      text("message", "Message to players", { maxLength: 500 }),
      reason(),
    ],
    confirm: "Turn off",
    danger: true,
    run: ({ request, realm, ...rest }) =>
      send("PUT", routeOf(feature, request), { query: { realm }, body: { ...rest, on: false } }),
    done: "It is off.",
  });

/** @param {Off} off */
const turnOn = (off) =>
  ask(`Turn on ${off.request || off.feature}`, realmName(off.realm), {
    fields: [reason()],
    confirm: "Turn on",
    run: (grounds) =>
      send("PUT", routeOf(off.feature, off.request), { query: { realm: off.realm }, body: { ...grounds, on: true } }),
    done: "It is on.",
  });
