import { Session, Wallet } from "@tessera/client";
import { Minimap } from "../draw/minimap.js";
import { Stage } from "../draw/stage.js";
import { byId } from "../ui/dom.js";
import { runFriendsPanel } from "../ui/friends.js";
import { showHud } from "../ui/hud.js";
import { explainEnd, showStatus } from "../ui/status.js";
import { toast, toastRefusal } from "../ui/toasts.js";
import { Controls } from "./controls.js";
import { Overlay } from "./overlay.js";

const HUD_EVERY_MILLIS = 150;

/**
 * Plays one session, and resolves once it is over.
 *
 * @param {HTMLCanvasElement} canvas
 * @param {string} ticket
 */
export async function play(canvas, ticket) {
  const session = new Session({ gateways: [location.origin], ticket });
  const playing = new AbortController();
  const { signal } = playing;
  Object.assign(byId("game"), { hidden: false, className: "entering" });
  byId("leave").addEventListener("click", () => session.close(), { signal });
  showStatus(session.status);
  session.on("status", showStatus);
  session.on("event", ({ name }) => {
    if (name === "fell") toast("You fell, and woke somewhere safe.");
  });
  runFriendsPanel(session, signal);
  animate(session, canvas, signal);

  /** @type {{ code: string, detail: string }} */
  const end = await new Promise((resolve) => session.on("status", (now) => now.state === "closed" && resolve(now)));
  playing.abort();
  byId("game").hidden = true;
  await explainEnd(end);
  byId("toasts").replaceChildren();
}

/**
 * @param {Session} session
 * @param {HTMLCanvasElement} canvas
 * @param {AbortSignal} signal
 */
function animate(session, canvas, signal) {
  const overlay = new Overlay(session, signal);
  const controls = new Controls(session, canvas, overlay.toggle, signal);
  const wallet = new Wallet(session);
  wallet.on("error", toastRefusal);
  /** @type {Stage | undefined} */
  let stage;
  /** @type {Minimap | undefined} */
  let minimap;
  let hudAt = -Infinity;
  session.on("map", (terrain) => (minimap = new Minimap(byId("minimap", HTMLCanvasElement), terrain)));

  requestAnimationFrame(function draw(now) {
    if (signal.aborted) return;
    requestAnimationFrame(draw);
    const frame = session.frame(controls.steer, now);
    if (!frame) return;
    if (!stage?.suits(frame.terrain)) stage = new Stage(canvas, frame.terrain);
    controls.update(frame, stage, now);
    stage.draw(frame, controls.goal, now);
    if (overlay.sketch) stage.drawOverlay(overlay.sketch, frame);
    if (now - hudAt < HUD_EVERY_MILLIS) return;
    hudAt = now;
    minimap?.draw(frame, overlay.sketch?.cells ?? []);
    showHud(frame, wallet.value, session.roundTripMillis);
    byId("game").classList.remove("entering");
  });
}
