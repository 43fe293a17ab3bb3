import { post } from "../core/api.js";
import { me } from "../core/session.js";
import { text } from "../ui/fields.js";
import { form } from "../ui/forms.js";
import { card, columns, facts, heading } from "../ui/layout.js";
import { RIGHTS } from "./rights.js";

export function ownPage() {
  const fresh = /** @type {const} */ ({
    type: "password",
    required: true,
    minLength: 12,
    autocomplete: "new-password",
  });
  const change = form(
    {
      fields: [
        text("oldPassword", "Present password", { type: "password", required: true, autocomplete: "current-password" }),
        text("newPassword", "New password", { ...fresh, hint: "At least 12 characters. Your other sessions end." }),
        text("again", "New password again", fresh),
      ],
      confirm: "Change password",
      run: async ({ again, ...passwords }) => {
        if (again !== passwords.newPassword) throw new Error("The two new passwords differ.");
        await post("/me/password", passwords);
      },
      done: "Your password is changed.",
    },
    () => change.reset(),
  );
  const rights = Object.fromEntries(Object.entries(RIGHTS).map(([name, cell]) => [name, cell(me)]));
  return [
    heading("Your account"),
    columns(card("Rights", facts({ Username: me.name, ...rights })), card("Password", change)),
  ];
}
