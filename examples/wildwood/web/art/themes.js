/**
 * @typedef {object} Layer A coat of paint over the ground, wherever the tiles nearby are mostly of some kinds.
 * @property {string[]} [tiles] everywhere, if absent
 * @property {[number, number]} [edge] the shares of such tiles between which it fades in
 * @property {[number, number]} colours as 0xRRGGBB, mottled together
 * @property {number} [opacity]
 * @property {number} [insetMetres] how much of its southern edge is left bare, which shows a wall's face
 * @property {boolean} [streaked] mottled in upright streaks
 */

/**
 * @typedef {object} Theme
 * @property {string} title
 * @property {string} [darkness] laid over all that no light reaches
 * @property {string} stone of paving
 * @property {string} motes the colour of what drifts in the air
 * @property {Layer[]} layers from the bottom up
 */

const WATER = ["water", "bridge"];
const ROCK = ["wall", "crystal"];

/** @type {Theme} */
const MEADOW = {
  title: "Meadow",
  stone: "42 16% 68%",
  motes: "#fff8c9",
  layers: [
    { colours: [0x569a48, 0x8cc15c] },
    { tiles: ["flowers"], edge: [0.1, 0.9], colours: [0x7fb957, 0xa3cc68], opacity: 0.6 },
    { tiles: ["sand", ...WATER], edge: [0.3, 0.55], colours: [0xcdb97f, 0xe6d6a0] },
    { tiles: ["path", "paving"], edge: [0.15, 0.45], colours: [0x86934a, 0x9c9a55], opacity: 0.8 },
    { tiles: ["path", "paving"], edge: [0.42, 0.58], colours: [0xb8935f, 0xd5b67f] },
    { tiles: ["paving"], edge: [0.35, 0.6], colours: [0x8c8468, 0x9d9675] },
    { tiles: WATER, edge: [0.2, 0.42], colours: [0xa8976a, 0xb7a777] },
    { tiles: WATER, edge: [0.42, 0.46], colours: [0xd5f0e6, 0xecfaf2] },
    { tiles: WATER, edge: [0.48, 0.56], colours: [0x62bfc6, 0x7acfc9] },
    { tiles: WATER, edge: [0.62, 1.05], colours: [0x2f83b4, 0x3f9cc4] },
    { tiles: ["tree"], edge: [0, 0.75], colours: [0x1f4030, 0x2a5436], opacity: 0.92 },
  ],
};

/** @type {Theme} */
const CAVERN = {
  title: "Cavern",
  darkness: "rgb(6 5 20 / 0.74)",
  stone: "255 12% 52%",
  motes: "#8ef5e0",
  layers: [
    { colours: [0x575066, 0x776c80] },
    { tiles: ["moss"], edge: [0.25, 0.8], colours: [0x356d6a, 0x4f9480], opacity: 0.85 },
    { tiles: ["paving"], edge: [0.35, 0.6], colours: [0x3b3650, 0x46405a] },
    { tiles: ["pool"], edge: [0.2, 0.42], colours: [0x2c4258, 0x35506a] },
    { tiles: ["pool"], edge: [0.43, 0.47], colours: [0x8df3ea, 0xb9fff4] },
    { tiles: ["pool"], edge: [0.48, 0.75], colours: [0x1580a8, 0x25b4c4] },
    { tiles: ROCK, edge: [0.02, 0.5], colours: [0x1c1828, 0x241f33], opacity: 0.7 },
    { tiles: ROCK, edge: [0.46, 0.52], colours: [0x2c2740, 0x625880], streaked: true },
    { tiles: ROCK, edge: [0.46, 0.52], colours: [0x6f6690, 0x8b82a8], insetMetres: 1.1 },
    { tiles: ROCK, edge: [0.54, 0.7], colours: [0x302a45, 0x40385a], insetMetres: 1.1 },
    { tiles: ROCK, edge: [0.75, 1.02], colours: [0x15131f, 0x1f1b2d], insetMetres: 1.1 },
  ],
};

/** @param {string} map */
export const themeOf = (map) => (map === "cavern" ? CAVERN : MEADOW);
