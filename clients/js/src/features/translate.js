/**
 * Texts by key. In a string, `{name}` stands for that parameter.
 *
 * @typedef {Record<string, string | ((params: Record<string, any>) => string)>} Phrases
 */

/**
 * Puts a notice or a system letter into words. The result is text, never markup.
 *
 * @param {Phrases} phrases
 * @param {{ key: string, params?: Record<string, unknown> | null }} message
 * @param {string} fallback for a key that has no phrase, or whose string needs a parameter that did not come
 */
export function translate(phrases, { key, params }, fallback) {
  if (!Object.hasOwn(phrases, key)) return fallback;
  const [phrase, given] = [phrases[key], params ?? {}];
  if (typeof phrase === "function") return phrase(given);
  const blanks = /\{(\w+)\}/g;
  const complete = [...phrase.matchAll(blanks)].every(([, name]) => Object.hasOwn(given, name));
  return complete ? phrase.replace(blanks, (_, name) => String(given[name])) : fallback;
}
