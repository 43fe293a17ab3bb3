/**
 * A number in [0, 1) that depends only on the arguments, so the world looks the same to everyone.
 *
 * @param {number} x a whole number, as are the others
 * @param {number} y
 */
export function chance(x, y, salt = 0) {
  let bits = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1) ^ Math.imul(salt + 1, 0x2c1b3c6d);
  bits = Math.imul(bits ^ (bits >>> 15), 0x297a2d39);
  bits = Math.imul(bits ^ (bits >>> 13), 0x5bd1e995);
  return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
}

/**
 * Rolling values in [0, 1), with features about 1 across.
 *
 * @param {number} x
 * @param {number} y
 */
export function noise(x, y, salt = 0) {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const across = ease(x - column);
  const top = mix(chance(column, row, salt), chance(column + 1, row, salt), across);
  const bottom = mix(chance(column, row + 1, salt), chance(column + 1, row + 1, salt), across);
  return mix(top, bottom, ease(y - row));
}

/** @type {(from: number, to: number, share: number) => number} */
export const mix = (from, to, share) => from + (to - from) * share;

/** @param {number} share rises smoothly between 0 and 1, and is level outside */
export const ease = (share) => (share <= 0 ? 0 : share >= 1 ? 1 : share * share * (3 - 2 * share));

/** @type {<T>(choices: readonly T[], roll: number) => T} */
export const pick = (choices, roll) => choices[Math.floor(roll * choices.length)];
