import { post } from "../core/api.js";
import { hasAllRealms } from "../core/session.js";
import { h } from "../ui/dom.js";
import { area, folded, json, scope, text } from "../ui/fields.js";
import { realmName } from "../ui/format.js";
import { ask, form } from "../ui/forms.js";
import { card, columns, heading, link } from "../ui/layout.js";

export function announcementsPage() {
  const draft = form({
    fields: [
      area("text", "Text", { required: true, maxLength: 500, rows: 5, hint: "At most 500 characters." }),
      scope(),
      folded(
        "Translation",
        text("key", "Key", {
          placeholder: "tessera.announcement",
          hint: "A client that knows the key shows its own words.",
        }),
        json("params", "Parameters", { placeholder: '{"minutes": 5}' }),
      ),
    ],
    confirm: "Announce",
    run: async ({ realm = "", ...announcement }) =>
      ask(`Announce to ${realmName(realm).toLowerCase()}`, h("blockquote", {}, announcement.text), {
        confirm: "Send",
        run: async () => {
          await post("/announcements", announcement, { realm });
          draft.reset();
        },
        done: "The announcement is sent.",
      }),
  });
  return [
    heading(
      "Announcements",
      "A notice to everyone who is online now.",
      hasAllRealms() && link("/audit", "Earlier announcements", { action: "announcement" }),
    ),
    columns(card("New announcement", draft)),
  ];
}
