import Pbf from "pbf";

/**
 * Reads all of `bytes`, and throws if that needs more than there are.
 *
 * @template T
 * @param {Uint8Array} bytes
 * @param {(pbf: Pbf) => T} read
 */
export function readWhole(bytes, read) {
  // Pbf reads floats from the start of the underlying buffer, so it gets a buffer of its own.
  const pbf = new Pbf(new Uint8Array(bytes));
  const value = read(pbf);
  if (pbf.pos > pbf.length) throw new RangeError("The message is cut short");
  return value;
}
