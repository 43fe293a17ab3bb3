import { address, go, href } from "./core/address.js";
import { dropToken, send } from "./core/api.js";
import { game, me, realm } from "./core/session.js";
import { SECTIONS } from "./pages.js";
import { h, messageOf, show, svg } from "./ui/dom.js";
import { button, empty, heading, link, problem } from "./ui/layout.js";
import { toast } from "./ui/toast.js";

/** @typedef {import("./pages.js").Section} Section */

/** Shows the navigation and the page of the address, and follows the address from then on. */
export function openShell() {
  const side = h("aside", { className: "side" });
  const main = h("main", { tabIndex: -1 });
  document.body.replaceChildren(side, main, h("div", { id: "toasts", role: "status" }));
  const visit = () => {
    const [path = "overview", ...parts] = address().parts;
    const section = SECTIONS.find((each) => each.path === path);
    const field = document.activeElement?.closest(".filters") && document.activeElement.getAttribute("name");
    document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
    document.title = `${section?.title ?? "No such page"} · Tessera`;
    show(side, sidebar(section));
    main.className = `page-${section?.path}`;
    show(main, content(section, parts));
    main.scrollTop = 0;
    // Someone who is changing a filter keeps their place; otherwise the keyboard starts at the page's top.
    const kept = field ? main.querySelector(`.filters [name="${field}"]`) : null;
    (kept instanceof HTMLElement ? kept : main).focus();
  };
  window.onhashchange = visit;
  visit();
}

/** @type {(section: Section) => boolean} */
const isAllowed = (section) => section.allowed?.() ?? true;

/** @type {(section: Section | undefined, parts: string[]) => import("./ui/dom.js").Child} */
function content(section, parts) {
  if (!section) return [heading("No such page"), empty("Choose one on the left.")];
  if (!isAllowed(section)) return [heading(section.title), empty("Your role or your limits do not allow this page.")];
  try {
    return section.page(...parts);
  } catch (error) {
    return [heading(section.title), problem(error)];
  }
}

/** @param {Section} [current] */
function sidebar(current) {
  const listed = SECTIONS.filter((section) => section.group && isAllowed(section));
  const entry = (/** @type {Section} */ section) =>
    h(
      "a",
      { href: href(`/${section.path}`), ariaCurrent: section === current ? "page" : null },
      svg("svg", { viewBox: "0 0 16 16", "aria-hidden": "true" }, svg("path", { d: section.icon })),
      section.title,
    );
  return [
    h("div", { className: "brand" }, "Tessera", realmChooser()),
    quickSearch(),
    h(
      "nav",
      { ariaLabel: "Pages" },
      [...new Set(listed.map((section) => section.group))].map((group) => [
        h("h2", {}, group),
        listed.filter((section) => section.group === group).map(entry),
      ]),
    ),
    h(
      "footer",
      {},
      h("a", { href: "/admin/docs", target: "_blank" }, "API reference ↗"),
      h("div", {}, link("/me", `${me.name} · ${me.role}`), button("Sign out", signOut, "quiet")),
    ),
  ];
}

function realmChooser() {
  const chooser = h(
    "select",
    { ariaLabel: "Realm" },
    game.realms.map((id) => h("option", { value: id, selected: id === realm() }, `Realm ${id}`)),
  );
  chooser.onchange = () => go(`/${address().parts[0] ?? "overview"}`, { realm: chooser.value });
  return chooser;
}

function quickSearch() {
  const text = h("input", { type: "search", placeholder: "Find a player", ariaLabel: "Find a player" });
  const form = h("form", { role: "search" }, text);
  form.onsubmit = (event) => {
    event.preventDefault();
    go("/players", { search: text.value });
  };
  return form;
}

async function signOut() {
  try {
    await send("DELETE", "/sessions");
    dropToken();
  } catch (error) {
    toast(`You are still signed in. ${messageOf(error)}`);
  }
}
