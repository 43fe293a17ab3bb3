export { Accounts } from "./accounts/accounts.js";
export { browserVault, memoryVault } from "./accounts/vault.js";
export { TesseraError } from "./error.js";
export { Friends } from "./features/friends.js";
export { Wallet } from "./features/wallet.js";
export { Terrain } from "./motion/terrain.js";
export { Session } from "./play/session.js";

/** @typedef {import("./accounts/accounts.js").Character} Character */
/** @typedef {import("./accounts/vault.js").Vault} Vault */
/** @typedef {import("./motion/prediction.js").Steer} Steer */
/** @typedef {import("./motion/terrain.js").Spot} Spot */
/** @typedef {import("./play/session.js").Status} Status */
/** @typedef {import("./play/world.js").Frame} Frame */
/** @typedef {import("./wire/messages.js").Scene} Scene */
/** @typedef {import("./wire/snapshot.js").Entity} Entity */
/** @typedef {import("./wire/snapshot.js").View} View */
