import { path, post } from "../core/api.js";
import { stringify } from "../core/json.js";
import { game, mayConjure } from "../core/session.js";
import { h } from "../ui/dom.js";
import { json, numeric, reason, select, text, valuesOf } from "../ui/fields.js";
import { ask, tell } from "../ui/forms.js";
import { button } from "../ui/layout.js";
import { toast } from "../ui/toast.js";

/** @param {import("../core/session.js").CommandField} field */
function fieldFor({ name, type, optional, choices }) {
  const blank = optional ? [""] : [];
  const options = { required: !optional, placeholder: optional ? "Optional" : "" };
  if (choices.length) return select(name, name, [...blank, ...choices]);
  if (type === "boolean")
    return select(name, name, [...blank, "true", "false"], "", (value) => (value ? value === "true" : undefined));
  if (type === "integer" || type === "number")
    return numeric(name, name, { ...options, step: type === "integer" ? "1" : "any" });
  return type === "json" ? json(name, name, options) : text(name, name, options);
}

/**
 * A button for each of the game's own commands to that kind of entity.
 *
 * @type {(kind: string, id: string, realm: string) => HTMLElement[]}
 */
export function commandButtons(kind, id, realm) {
  const commands = mayConjure() ? game.kinds.find(({ name }) => name === kind)?.commands : [];
  return (commands ?? []).map(({ name, fields }) =>
    button(name, () => {
      const args = fields.map(fieldFor);
      ask(`Command: ${name}`, "", {
        // The command's fields are read apart, since one of them may be named "reason" too.
        fields: [...args.map(({ node }) => ({ node, read: () => ({}) })), reason()],
        confirm: "Run",
        run: async (grounds) => {
          const { result } = await post(
            path`/entities/${id}/commands/${name}`,
            { ...grounds, args: valuesOf(args) },
            { realm },
          );
          if (Object.keys(result ?? {}).length) tell(`The answer to ${name}`, h("pre", {}, stringify(result, 2)));
          else toast("The command is done.");
        },
      });
    }),
  );
}
