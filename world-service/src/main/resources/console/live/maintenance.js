import { get, send } from "../core/api.js";
import { hasAllRealms, may } from "../core/session.js";
import { h } from "../ui/dom.js";
import { area, beside, list, numeric, reason, scope } from "../ui/fields.js";
import { moment, realmName } from "../ui/format.js";
import { ask } from "../ui/forms.js";
import { badge, button, card, empty, facts, heading, playerLink, row } from "../ui/layout.js";
import { remote } from "../ui/remote.js";

/**
 * @typedef {{ realm: string, state: string, startsAt: string, message: string, allowedCharacters: string[],
 *   allowedAddresses: string[], by: string, reason: string }} Plan
 */

export const maintenancePage = () => [
  heading(
    "Maintenance",
    "Players are warned as it nears. Then all but the allow-list are sent away, and kept out.",
    may("admin") && button("Plan maintenance", () => plan(), "primary"),
  ),
  remote(
    () => get("/maintenance"),
    (/** @type {{ items: Plan[] }} */ { items }) =>
      items.length ? items.map(planCard) : card("", empty("No maintenance is planned. The game is open.")),
    2000,
  ),
];

/** @param {Plan} set */
function planCard(set) {
  const closed = set.state === "closed";
  return card(
    [realmName(set.realm), " ", closed ? badge("closed", "bad") : badge("counting down", "warn")],
    facts({
      "Time left": !closed && countdown(set.startsAt),
      [closed ? "Began" : "Begins"]: moment(set.startsAt),
      Message: set.message,
      "Allowed characters": set.allowedCharacters.length
        ? row(set.allowedCharacters.map((id) => playerLink(id)))
        : "None",
      "Allowed addresses": set.allowedAddresses.join(", ") || "None",
      "Set by": set.by,
      Reason: set.reason,
    }),
    may("admin") &&
      (set.realm || hasAllRealms()) && [
        button("Change", () => plan(set)),
        button(closed ? "Open the game" : "Call it off", () => end(set)),
      ],
  );
}

/** @param {string} until */
function countdown(until) {
  const shown = h("strong", { role: "timer" });
  const tick = () => {
    const seconds = Math.max(0, Math.round((Date.parse(until) - Date.now()) / 1000));
    const hours = Math.floor(seconds / 3600);
    shown.textContent = `${hours ? `${hours} h ` : ""}${Math.floor(seconds / 60) % 60} min ${seconds % 60} s`;
    setTimeout(() => shown.isConnected && tick(), 1000);
  };
  tick();
  return shown;
}

/** @param {Plan} [set] */
function plan(set) {
  const minutes = numeric("minutes", "Begins in, minutes", {
    min: "0",
    max: "43200",
    required: !set,
    value: set ? "" : "10",
    placeholder: set ? "As planned" : "",
  });
  ask(set ? `Change maintenance: ${realmName(set.realm)}` : "Plan maintenance", "", {
    fields: [
      set ? minutes : beside(scope(), minutes),
      area("message", "Message to players", { maxLength: 500, rows: 2, value: set?.message ?? "" }),
      beside(
        list("allowedCharacters", "Allowed characters", {
          value: set?.allowedCharacters.join("\n") ?? "",
          hint: "Ids, one on each line.",
        }),
        list("allowedAddresses", "Allowed addresses", {
          value: set?.allowedAddresses.join("\n") ?? "",
          hint: "Addresses or CIDR ranges.",
        }),
      ),
      reason(),
    ],
    confirm: set ? "Save" : "Start the countdown",
    danger: true,
    run: ({ realm = set?.realm, minutes, ...rest }) =>
      send("PUT", "/maintenance", {
        query: { realm },
        body: { ...rest, seconds: minutes && Math.round(minutes * 60) },
      }),
    done: "The maintenance is set.",
  });
}

/** @param {Plan} set */
const end = (set) =>
  ask(`End maintenance: ${realmName(set.realm)}`, "Everyone may enter.", {
    fields: [reason()],
    confirm: "End it",
    run: (grounds) => send("DELETE", "/maintenance", { query: { ...grounds, realm: set.realm } }),
    done: "The maintenance is over.",
  });
