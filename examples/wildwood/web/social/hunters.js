import { element } from "../ui/dom.js";
import { Listing } from "../ui/listing.js";
import { box, faint, row, tabs } from "../ui/widgets.js";
import { timeLeft } from "../ui/words.js";

/** @import { Paging, Standings } from "@tessera/client" */
/** @import { Context } from "../play/context.js" */

const BOARD = "hunters";
const VIEWS = /** @type {const} */ ({ Top: "top", "Around me": "around", "Among friends": "friends" });

/** The week's leaderboard of kills. */
export class HuntersWindow {
  id = "hunters";
  title = "Hunters";
  widthPixels = 310;
  /** @type {keyof typeof VIEWS} */
  #tab = "Top";
  #previous = false;
  #resetsAt = 0;
  #entries;
  #context;

  /** @param {Context} context */
  constructor(context) {
    this.#context = context;
    this.#entries = new Listing((paging) => this.#fetch(paging), context.windows.redraw);
  }

  load() {
    void this.#entries.restart();
  }

  render() {
    const { menu } = this.#context;
    /** @param {Standings["items"][number]} entry */
    const rowOf = ({ id, rank, name, score }) =>
      row(
        id,
        element("b", { className: `rank rank-${rank}` }, `${rank}`),
        menu.link(name),
        element("b", {}, `${score}`),
      );
    const onchange = () => {
      this.#previous = !this.#previous;
      this.load();
    };
    const lastWeek = element("input", { type: "checkbox", checked: this.#previous, onchange });
    return [
      tabs(/** @type {(keyof typeof VIEWS)[]} */ (Object.keys(VIEWS)), this.#tab, (tab) => {
        this.#tab = tab;
        this.load();
      }),
      this.#entries.render("Hunters by kills", rowOf, "No kills to show."),
      box(
        "row",
        element("label", { className: "check" }, lastWeek, "Last week"),
        !this.#previous && this.#resetsAt > 0 && faint(`Prizes in ${timeLeft(this.#resetsAt)}`),
      ),
    ];
  }

  /** @param {Paging} paging */
  async #fetch(paging) {
    const page = await this.#context.leaderboards[VIEWS[this.#tab]](BOARD, { ...paging, previous: this.#previous });
    this.#resetsAt = page.resetsAt;
    return page;
  }
}
