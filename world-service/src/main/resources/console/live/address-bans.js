import { address } from "../core/address.js";
import { post, send } from "../core/api.js";
import { duration, reason, text } from "../ui/fields.js";
import { moment } from "../ui/format.js";
import { ask, filters } from "../ui/forms.js";
import { button, card, code, heading } from "../ui/layout.js";
import { pagedTable } from "../ui/table.js";

/** @typedef {{ range: string, until: string, by: string, reason: string, at: string }} Ban */

/** @type {import("../ui/table.js").Columns<Ban>} */
const COLUMNS = {
  Range: (ban) => code(ban.range),
  Since: (ban) => moment(ban.at),
  Until: (ban) => moment(ban.until) || "Permanent",
  By: (ban) => ban.by,
  Reason: (ban) => ban.reason,
  "": (ban) => button("Lift", () => lift(ban)),
};

export function addressBansPage() {
  const wanted = address().query.address;
  return [
    heading(
      "Address bans",
      "They close the public port to an address or a range. This console stays open to it.",
      button("Ban an address", () => ban(wanted), "primary"),
    ),
    filters(text("address", "Covers the address", { value: wanted })),
    card(
      "",
      pagedTable(
        "/address-bans",
        { address: wanted },
        COLUMNS,
        wanted ? "No ban covers that address." : "No address is banned.",
      ),
    ),
  ];
}

/** @param {string} [range] */
const ban = (range) =>
  ask("Ban an address", "Everyone who plays from there is disconnected.", {
    fields: [
      text("range", "Address or range", { required: true, value: range, placeholder: "192.0.2.0/24" }),
      duration(),
      reason("Those who are refused are told."),
    ],
    confirm: "Ban",
    danger: true,
    run: (order) => post("/address-bans", order),
    done: "The address is banned.",
  });

/** @param {Ban} ban */
const lift = ({ range }) =>
  ask(`Lift the ban of ${range}`, "", {
    fields: [reason()],
    confirm: "Lift",
    run: (grounds) => send("DELETE", "/address-bans", { query: { range, ...grounds } }),
    done: "The ban is lifted.",
  });
