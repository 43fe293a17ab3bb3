import { go } from "../core/address.js";
import { post } from "../core/api.js";
import { may, realm } from "../core/session.js";
import { area, folded, json, reason, text } from "../ui/fields.js";
import { amounts, moment, number } from "../ui/format.js";
import { ask } from "../ui/forms.js";
import { button, card, heading, link } from "../ui/layout.js";
import { pagedTable } from "../ui/table.js";
import { assetsField } from "./assets.js";
import { stateBadge } from "./mailing.js";

/** @type {import("../ui/table.js").Columns<import("./mailing.js").Mailing>} */
const COLUMNS = {
  Subject: (mailing) => link(`/mailings/${mailing.id}`, mailing.subject),
  State: stateBadge,
  To: (mailing) => `${mailing.everyone ? "Everyone" : "A list"} in realm ${mailing.realm}`,
  "In all": (mailing) => amounts(mailing.totals),
  "#Sent": (mailing) => `${number(mailing.sent)} of ${number(mailing.recipients)}`,
  By: (mailing) => mailing.createdBy,
  Drafted: (mailing) => moment(mailing.createdAt),
};

export const mailingsPage = () => [
  heading(
    "Reward mail",
    "Letters with gold or items for many players. You see a preview before anything is sent.",
    may("gm") && [button("To everyone", () => draft(true)), button("From a CSV file", () => draft(false), "primary")],
  ),
  card("", pagedTable("/mailings", {}, COLUMNS, "No reward mail has been drafted.", { everyMillis: 5000 })),
];

/** @param {boolean} everyone */
const draft = (everyone) =>
  ask(`Mail to ${everyone ? "everyone" : "a list"} in realm ${realm()}`, everyone ? "" : "The file comes next.", {
    fields: [
      text("subject", "Subject", { required: true, maxLength: 100 }),
      area("body", "Text", { maxLength: 2000 }),
      ...(everyone ? [assetsField()] : []),
      folded("Translation", text("textKey", "Key"), json("params", "Parameters")),
      reason(),
    ],
    confirm: "Save the draft",
    run: async (wording) => go(`/mailings/${(await post("/mailings", { ...wording, everyone, realm: realm() })).id}`),
  });
