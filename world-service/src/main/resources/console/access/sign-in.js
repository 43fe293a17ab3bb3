import { get, keepToken, post } from "../core/api.js";
import { h, show } from "../ui/dom.js";
import { text } from "../ui/fields.js";
import { form } from "../ui/forms.js";
import { button, notice, problem } from "../ui/layout.js";
import { beginOpenId } from "./openid.js";

/** @type {(enter: () => Promise<void>, message?: string) => HTMLElement} */
export function signInPage(enter, message) {
  const other = h("div", { className: "stack" });
  const trouble = h("div", {});
  const fail = (/** @type {unknown} */ error) => show(trouble, problem(error));
  get("/oidc").then((provider) => {
    if (provider.enabled)
      show(
        other,
        button("Use single sign-on", () => beginOpenId(provider).catch(fail)),
      );
  }, fail);
  return h(
    "main",
    { className: "gate" },
    h(
      "div",
      { className: "card stack" },
      h("h1", { className: "brand" }, "Tessera console"),
      message && notice("warn", message),
      form({
        fields: [
          text("username", "Username", { required: true, autocomplete: "username" }),
          text("password", "Password", { required: true, type: "password", autocomplete: "current-password" }),
        ],
        confirm: "Sign in",
        run: async (credentials) => {
          keepToken((await post("/sessions", credentials)).accessToken);
          await enter();
        },
      }),
      other,
      trouble,
    ),
  );
}
