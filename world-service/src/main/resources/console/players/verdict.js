import { post } from "../core/api.js";
import { reason, select } from "../ui/fields.js";
import { ask } from "../ui/forms.js";
import { button } from "../ui/layout.js";

/** @param {string} [resolved] */
export const resolvedFilter = (resolved) =>
  select(
    "resolved",
    "Show",
    [
      ["", "Open"],
      ["true", "Resolved"],
    ],
    resolved,
  );

/** @type {(route: string, what: string) => HTMLElement} */
export const resolveButton = (route, what) =>
  button("Resolve", () =>
    ask(`Resolve the ${what}`, "This sanctions nobody. Do that on the player's page.", {
      fields: [reason("What you decided.")],
      confirm: "Resolve",
      run: (verdict) => post(`${route}/resolve`, verdict),
      done: `The ${what} is resolved.`,
    }),
  );
