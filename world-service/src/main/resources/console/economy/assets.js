import { game } from "../core/session.js";
import { h } from "../ui/dom.js";
import { options } from "../ui/fields.js";
import { button, row } from "../ui/layout.js";

export const assetNames = () => [...game.currencies, ...game.items.map((item) => item.name)];

/**
 * Rows of an asset and an amount, read as `currencies` and `items`. A row with no amount is passed over.
 *
 * @param {string[]} [names]
 * @returns {import("../ui/fields.js").Field}
 */
export function assetsField(names = assetNames()) {
  /** @type {{ name: HTMLSelectElement, amount: HTMLInputElement }[]} */
  const rows = [];
  const lines = h("div", { className: "stack tight" });
  const add = () => {
    const position = rows.length + 1;
    const name = h("select", { ariaLabel: `Asset ${position}` }, options(names, names[rows.length]));
    const amount = h("input", {
      ariaLabel: `Amount ${position}`,
      type: "number",
      min: "1",
      max: String(Number.MAX_SAFE_INTEGER),
      placeholder: "Amount",
    });
    rows.push({ name, amount });
    lines.append(h("div", { className: "beside" }, name, amount));
    name.focus();
  };
  add();
  return {
    node: h("fieldset", {}, h("legend", {}, "Assets"), lines, row(button("+ Another asset", add, "quiet"))),
    read() {
      /** @type {Record<"currencies" | "items", Record<string, number>>} */
      const assets = { currencies: {}, items: {} };
      for (const { name, amount } of rows.filter((each) => each.amount.value)) {
        const group = game.currencies.includes(name.value) ? assets.currencies : assets.items;
        if (Object.hasOwn(group, name.value)) throw new Error(`Two rows name ${name.value}.`);
        group[name.value] = amount.valueAsNumber;
      }
      return assets;
    },
  };
}
