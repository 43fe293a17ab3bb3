import { finishOpenId } from "./access/openid.js";
import { signInPage } from "./access/sign-in.js";
import { hasToken, onTokenLost } from "./core/api.js";
import { loadSession } from "./core/session.js";
import { openShell } from "./shell.js";
import { h, messageOf } from "./ui/dom.js";
import { problem } from "./ui/layout.js";

/** @param {string} [notice] */
function askToSignIn(notice) {
  window.onhashchange = null;
  document.title = "Sign in · Tessera";
  document.body.replaceChildren(signInPage(enter, notice));
  document.querySelector("input")?.focus();
}

async function enter() {
  try {
    await loadSession();
    openShell();
  } catch (error) {
    if (hasToken()) document.body.replaceChildren(h("main", { className: "gate" }, problem(error, enter)));
  }
}

onTokenLost(askToSignIn);
try {
  await finishOpenId();
  if (hasToken()) await enter();
  else askToSignIn();
} catch (error) {
  askToSignIn(messageOf(error));
}
