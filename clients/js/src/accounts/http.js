import { TesseraError } from "../error.js";

const TIMEOUT_MILLIS = 20_000;

/**
 * Makes one call to the player API, and resolves with its JSON answer, if any.
 *
 * @param {string} gateway
 * @param {string} route a method and a path under /api/v1, such as `GET /realms`
 * @param {object} [body]
 * @param {string} [accessToken]
 * @returns {Promise<any>}
 */
export async function call(gateway, route, body, accessToken) {
  const [method, path] = route.split(" ");
  const url = new URL(`/api/v1${path}`, gateway);
  const headers = {
    ...(body && { "Content-Type": "application/json" }),
    ...(accessToken && { Authorization: `Bearer ${accessToken}` }),
  };
  const request = { method, headers, body: JSON.stringify(body), signal: AbortSignal.timeout(TIMEOUT_MILLIS) };
  const { status, ok, text } = await fetch(url, request)
    .then(async (response) => ({ status: response.status, ok: response.ok, text: await response.text() }))
    .catch((cause) => {
      throw new TesseraError("unreachable", `The server at ${url.host} does not answer.`, { cause });
    });
  const answer = parse(text);
  if (ok && (answer || !text)) return answer;
  // A proxy in between answers in its own way.
  throw new TesseraError(
    answer?.code ?? "unreadable",
    answer?.detail ?? `The server answered ${route} with status ${status} and no explanation.`,
    { status, retryable: status === 429 || status === 503 },
  );
}

/** @param {string} text */
function parse(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
