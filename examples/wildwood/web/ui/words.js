/** @import { Phrases } from "@tessera/client" */

const UNITS = /** @type {const} */ ([
  ["d", 86_400_000],
  ["h", 3_600_000],
  ["min", 60_000],
]);
/** A permanent mute ends farther off than this. */
const PERMANENT_MILLIS = 100 * 365 * 86_400_000;
const CLOCK = new Intl.DateTimeFormat(undefined, { hour: "2-digit", minute: "2-digit", hourCycle: "h23" });

/** @param {number} millis */
export const clockTime = (millis) => CLOCK.format(millis);

/** @param {number} millis a length of time */
function roughly(millis) {
  const [unit, length] = UNITS.find(([, length]) => millis >= length) ?? ["s", 1000];
  return `${Math.round(Math.max(0, millis) / length)} ${unit}`;
}

/** @param {number} millis */
export const timeLeft = (millis) => roughly(millis - Date.now());

/** @param {number} millis */
export const ago = (millis) => (Date.now() - millis < 60_000 ? "just now" : `${roughly(Date.now() - millis)} ago`);

/** @type {Phrases} The subjects of system mail. */
export const SUBJECTS = {
  "wildwood.thanks": "With the vendor's thanks",
  "wildwood.prize": "A hunter's prize",
  "tessera.refund": "Your fee, returned",
  "tessera.recovered": "Found again",
  "tessera.guild_bank": "From your guild's bank",
};

/** @type {Phrases} The bodies of system mail. */
export const BODIES = {
  "wildwood.thanks": "The woods are quieter by {wolves} wolves, and my carts get through again. Please take this.",
  "wildwood.prize":
    "You ended the week as number {rank} among the hunters, with a score of {score}. Here is your prize.",
  "tessera.refund": "Something that you paid for ({request}) could not be completed, so here is your fee.",
  "tessera.recovered": "These goods were in a letter of yours, and went astray when the realm had a fault.",
  "tessera.guild_bank": "Your guild has ended. This was left in its bank.",
};

/** @type {Phrases} Announcements are in a game master's own words, so they have no phrase. */
export const NOTICES = {
  "tessera.muted": ({ until, reason }) =>
    `A game master has muted you${until - Date.now() < PERMANENT_MILLIS ? ` for ${timeLeft(until)}` : ""}${reason ? `: ${reason}` : "."}`,
  "tessera.maintenance": ({ seconds, message = "" }) =>
    `Wildwood closes for maintenance in ${roughly(seconds * 1000)}. ${message}`.trim(),
  "tessera.maintenance_cancelled": "Wildwood stays open after all.",
  "tessera.unmuted": "You may speak again.",
};
