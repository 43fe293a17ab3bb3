import { Problem, send } from "./api.js";

/** @param {string} route */
const slot = (route) => `tessera.console.key:${route}`;

export const randomText = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(24)), (byte) => byte.toString(16).padStart(2, "0")).join("");

/**
 * Whether an earlier request to the route may or may not have been carried out.
 *
 * @param {string} route
 */
export const isInDoubt = (route) => sessionStorage.getItem(slot(route)) !== null;

/**
 * Posts with an Idempotency-Key that is kept until its outcome is known, so that a retry pays once, also after the
 * dialog was closed or the page reloaded.
 *
 * @param {string} route
 * @param {unknown} body
 */
export async function postOnce(route, body) {
  const earlier = sessionStorage.getItem(slot(route));
  const key = earlier ?? randomText();
  sessionStorage.setItem(slot(route), key);
  try {
    await send("POST", route, { body, headers: { "Idempotency-Key": key } });
    sessionStorage.removeItem(slot(route));
  } catch (error) {
    const refused = error instanceof Problem && error.status >= 400 && error.status < 500;
    const reused = refused && error.code === "key_reused";
    if (reused || (refused && !earlier)) sessionStorage.removeItem(slot(route));
    if (!reused) throw error;
    throw new Error("The earlier attempt did go through, with other amounts. Confirm again to do this as well.", {
      cause: error,
    });
  }
}
