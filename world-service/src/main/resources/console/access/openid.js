import { keepToken, post } from "../core/api.js";
import { randomText } from "../core/once.js";

const ATTEMPT = "tessera.console.openid";
const redirectUri = () => `${location.origin}/console/`;

/**
 * Leaves for the provider, with a code challenge.
 *
 * @param {{ authorizationEndpoint: string, clientId: string }} provider
 */
export async function beginOpenId(provider) {
  if (!isSecureContext) throw new Error("Single sign-on needs the console to be served over HTTPS, or from localhost.");
  const attempt = { state: randomText(), nonce: randomText(), codeVerifier: randomText(), page: location.hash };
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(attempt.codeVerifier));
  const base64 = btoa(String.fromCharCode(...new Uint8Array(digest)));
  const url = new URL(provider.authorizationEndpoint);
  Object.entries({
    response_type: "code",
    scope: "openid",
    client_id: provider.clientId,
    redirect_uri: redirectUri(),
    state: attempt.state,
    nonce: attempt.nonce,
    code_challenge: base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", ""),
    code_challenge_method: "S256",
  }).forEach(([name, value]) => url.searchParams.set(name, value));
  sessionStorage.setItem(ATTEMPT, JSON.stringify(attempt));
  location.assign(url);
}

/** Signs in if the address holds the provider's answer, and returns to the page that was wanted. */
export async function finishOpenId() {
  const answer = new URLSearchParams(location.search);
  if (!answer.has("state")) return;
  const { state, nonce, codeVerifier, page = "" } = JSON.parse(sessionStorage.getItem(ATTEMPT) ?? "{}");
  sessionStorage.removeItem(ATTEMPT);
  history.replaceState(null, "", location.pathname + page);
  if (answer.get("state") !== state) throw new Error("That sign-in did not begin in this tab. Try again.");
  if (answer.has("error"))
    throw new Error(`The provider refused: ${answer.get("error_description") ?? answer.get("error")}`);
  const session = await post("/oidc/sessions", {
    code: answer.get("code"),
    codeVerifier,
    nonce,
    redirectUri: redirectUri(),
  });
  keepToken(session.accessToken);
}
