import { beside, numeric, select, text } from "../ui/fields.js";
import { number } from "../ui/format.js";
import { badge } from "../ui/layout.js";

/** @typedef {import("../core/session.js").Rights} Rights */

/** @type {import("../ui/table.js").Columns<Rights>} */
export const RIGHTS = {
  Role: (rights) => badge(rights.role),
  Realms: (rights) => rights.realms.join(", ") || "All",
  "Largest grant": (rights) => (rights.largestGrant === null ? "No limit" : number(rights.largestGrant)),
};

/** @type {(roles: string[], now?: Rights) => import("../ui/fields.js").Field} */
export function rightsField(roles, now) {
  const { node, read } = beside(
    select("role", "Role", roles, now?.role),
    text("realms", "Realms", { value: now?.realms.join(", "), placeholder: "All" }),
    numeric("largestGrant", "Largest grant", {
      value: String(now?.largestGrant ?? ""),
      min: "0",
      step: "1",
      placeholder: "No limit",
    }),
  );
  return {
    node,
    read() {
      const { role, realms = "", largestGrant = null } = read();
      return { role, realms: realms.split(/[\s,]+/).filter(Boolean), largestGrant };
    },
  };
}
