import { Friends } from "@tessera/client";
import { byId, element, onSubmit, setText } from "./dom.js";
import { toast, toastRefusal } from "./toasts.js";

/** @import { Session } from "@tessera/client" */

/**
 * Runs the friends panel for one session.
 *
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function runFriendsPanel(session, signal) {
  const friends = new Friends(session);
  showLists(friends);
  friends.on("change", () => showLists(friends));
  friends.on("error", toastRefusal);
  session.on("event", ({ name, data }) => {
    if (name === "friends.requested") toast(`${data.name} wants to be your friend.`);
    if (name === "friends.accepted") toast(`${data.name} is now your friend.`);
    if (name === "friends.presence") toast(`${data.name} is ${data.online ? "online" : "offline"}.`);
  });

  /** @type {(fields: Record<string, string>, form: HTMLFormElement) => void} */
  const add = ({ name }, form) =>
    void friends.request(name.trim()).then(() => {
      form.reset();
      toast(`You asked ${name} to be your friend.`);
    }, toastRefusal);
  onSubmit("add-friend", add, { signal });
}

export function toggleFriendsPanel() {
  const panel = byId("friends");
  panel.hidden = !panel.hidden;
  byId("show-friends").ariaExpanded = String(!panel.hidden);
}

/** @param {Friends} friends */
function showLists(friends) {
  const { incoming = [], friends: accepted = [] } = friends.value ?? {};
  /** @param {string} name */
  const acceptButton = (name) => {
    const onclick = () => friends.accept(name).catch(toastRefusal);
    return element("button", { className: "primary", ariaLabel: `Accept ${name}`, onclick }, "Accept");
  };
  byId("incoming").replaceChildren(...incoming.map((friend) => row(friend, acceptButton(friend.name))));
  byId("friend-list").replaceChildren(...accepted.map((friend) => row(friend)));
  setText("requests", incoming.length || "");
}

/**
 * @param {{ name: string, online: boolean }} friend
 * @param {Node[]} more
 */
function row({ name, online }, ...more) {
  const state = online ? "online" : "offline";
  const dot = element("i", { className: `dot ${state}`, role: "img", ariaLabel: state, title: state });
  return element("li", { className: "row" }, dot, element("bdi", { className: "name" }, name), ...more);
}
