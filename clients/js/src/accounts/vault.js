/** @typedef {{ accessToken: string, refreshToken: string, guestKey?: string }} Tokens */

/**
 * @typedef {object} Vault Where a sign-in is kept.
 * @property {() => Promise<Tokens | null>} read
 * @property {(change: (tokens: Tokens | null) => Promise<Tokens | null>) => Promise<Tokens | null>} update stores and
 *   returns what `change` gives. All who share the vault take turns, since a refresh token works only once.
 */

/**
 * Keeps the sign-in for the life of the program.
 *
 * @returns {Vault}
 */
export function memoryVault() {
  /** @type {Tokens | null} */
  let tokens = null;
  /** @type {Promise<unknown>} */
  let turn = Promise.resolve();
  return {
    read: async () => tokens,
    update(change) {
      const updated = turn.then(async () => (tokens = await change(tokens)));
      turn = updated.catch(() => {});
      return updated;
    },
  };
}

/**
 * Keeps the sign-in across visits, for all of a site's tabs. Browsers offer the locks that this needs only over HTTPS
 * and on loopback; elsewhere the sign-in lasts as long as the page.
 *
 * @param {string} [name]
 * @returns {Vault}
 */
export function browserVault(name = "tessera") {
  if (!globalThis.navigator?.locks) return memoryVault();
  // Not localStorage, where a tab may still read the old value after another has released the lock.
  const opening = indexedDB.open(name, 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("vault");
  /** @type {Promise<IDBDatabase>} */
  const database = new Promise((resolve, reject) => {
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  });

  /** @type {(mode: IDBTransactionMode, use: (store: IDBObjectStore) => IDBRequest) => Promise<any>} */
  const transact = async (mode, use) => {
    const transaction = (await database).transaction("vault", mode);
    const request = use(transaction.objectStore("vault"));
    return new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(request.result ?? null);
      transaction.onabort = () => reject(transaction.error);
    });
  };
  const read = () => transact("readonly", (store) => store.get("tokens"));
  return {
    read,
    update: async (change) =>
      await navigator.locks.request(name, async () => {
        const tokens = await change(await read());
        await transact("readwrite", (store) => store.put(tokens, "tokens"));
        return tokens;
      }),
  };
}
