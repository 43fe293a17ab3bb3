import { byId, element, onSubmit, show } from "../ui/dom.js";
import { askFor } from "../ui/notice.js";
import { toast, toastRefusal } from "../ui/toasts.js";
import { button, tabs, typed } from "../ui/widgets.js";
import { clockTime } from "../ui/words.js";

/** @import { Channel, Message, Notice } from "@tessera/client" */
/** @import { Context } from "../play/context.js" */

/** @type {Record<string, Channel | undefined>} */
const TABS = { All: undefined, Nearby: "nearby", Party: "party", Guild: "guild", Realm: "realm", Whispers: "whisper" };
const MAX_NOTICES = 20;
const NOTICE_MILLIS = 12_000;

/** The chat box, which also keeps the notices. */
export class ChatBox {
  #tab = "All";
  /** @type {{ id: string, channel: "system", text: string, at: number }[]} */
  #notices = [];
  #noticeCount = 0;
  #drawDue = false;
  #channel = byId("chat-channel", HTMLSelectElement);
  #to = byId("chat-to", HTMLInputElement);
  #text = byId("chat-text", HTMLInputElement);
  #context;

  /** @param {Context} context */
  constructor(context) {
    this.#context = context;
    const { chat, menu, notices, signal } = context;
    byId("chat-form", HTMLFormElement).reset();
    this.#speakIn("nearby");
    this.#draw();
    onSubmit("chat-form", () => void this.#send(), { signal });
    this.#channel.addEventListener("change", () => this.#speakIn(this.#channel.value), { signal });
    chat.on("change", () => this.#drawSoon());
    chat.on("message", ({ channel, from }) => {
      if (channel !== "whisper" || from === context.self?.name) return;
      if (this.#to.hidden) this.#to.value = from;
      if ((TABS[this.#tab] ?? channel) !== channel) toast(`${from} whispers to you.`);
    });
    notices.on("notice", (notice) => this.#announce(notice));
    menu.offer((name) => [
      { label: "Whisper", run: () => this.#whisperTo(name) },
      { label: "Report", run: () => this.#report(name), grave: true },
    ]);
  }

  /** @param {string} channel */
  #speakIn(channel) {
    this.#channel.value = this.#channel.className = channel;
    this.#to.hidden = this.#to.disabled = channel !== "whisper";
  }

  /** @param {string} name */
  #whisperTo(name) {
    this.#speakIn("whisper");
    this.#to.value = name;
    this.#text.focus();
  }

  async #send() {
    const { chat } = this.#context;
    const [channel, text] = [/** @type {Channel} */ (this.#channel.value), this.#text.value];
    this.#text.value = "";
    this.#text.blur();
    if (!text.trim()) return;
    try {
      await (channel === "whisper" ? chat.whisper(this.#to.value.trim(), text) : chat.send(channel, text));
    } catch (error) {
      this.#text.value ||= text;
      toastRefusal(error);
    }
  }

  /** @param {string} name */
  async #report(name) {
    const text = `A game master will read what ${name} has said to you lately.`;
    const question = { title: "Report a player", text, label: "Reason", yes: "Send report" };
    if (await askFor(question, (reason) => this.#context.chat.report(name, reason)))
      toast("Your report has been sent.");
  }

  /** @param {Channel} channel */
  async #loadOlder(channel) {
    const log = byId("chat-log");
    const fromEnd = log.scrollHeight - log.scrollTop;
    await this.#context.chat.loadOlder(channel);
    this.#draw();
    log.scrollTop = log.scrollHeight - fromEnd;
  }

  /** @param {Notice} notice */
  #announce({ text }) {
    toast(text, "announcement", NOTICE_MILLIS);
    this.#notices.push({ id: `notice ${++this.#noticeCount}`, channel: "system", text, at: Date.now() });
    if (this.#notices.length > MAX_NOTICES) this.#notices.shift();
    this.#drawSoon();
  }

  /** @param {string} tab */
  #choose(tab) {
    this.#tab = tab;
    if (TABS[tab]) this.#speakIn(TABS[tab]);
    this.#draw();
    byId("chat-log").scrollTop = byId("chat-log").scrollHeight;
  }

  #drawSoon() {
    if (this.#drawDue) return;
    this.#drawDue = true;
    requestAnimationFrame(() => {
      this.#drawDue = false;
      if (!this.#context.signal.aborted) this.#draw();
    });
  }

  #draw() {
    const { chat } = this.#context;
    const [channel, log] = [TABS[this.#tab], byId("chat-log")];
    const atEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 8;
    const lines = [...chat.messages(channel), ...this.#notices].sort((a, b) => a.at - b.at);
    const older =
      channel &&
      chat.hasOlder(channel) &&
      button("Earlier messages", () => this.#loadOlder(channel), { className: "link" });
    show(
      "chat-tabs",
      tabs(Object.keys(TABS), this.#tab, (tab) => this.#choose(tab)),
    );
    show(
      "chat-log",
      element("li", { key: "older" }, older),
      lines.map((line) =>
        element(
          "li",
          { key: line.id, className: line.channel },
          element("time", {}, clockTime(line.at)),
          line.channel !== "system" && this.#speaker(line),
          typed(line.text),
        ),
      ),
    );
    if (atEnd) log.scrollTop = log.scrollHeight;
  }

  /** @param {Message} message */
  #speaker({ channel, from, to }) {
    const { menu, self } = this.#context;
    if (channel === "whisper")
      return from === self?.name ? ["To ", menu.link(to), ": "] : ["From ", menu.link(from), ": "];
    return [channel !== "nearby" && element("span", { className: "tag" }, channel), menu.link(from), ": "];
  }
}
