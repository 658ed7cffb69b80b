/** What the browser remembers. Storage may be switched off or full; play goes on without it. */

/** @param {() => Storage} storage */
function jsonStore(storage) {
  return {
    /**
     * @template T
     * @param {string} key
     * @param {T} otherwise
     * @returns {T}
     */
    get(key, otherwise) {
      try {
        return JSON.parse(storage().getItem(`tiletell.${key}`) ?? "null") ?? otherwise;
      } catch {
        return otherwise;
      }
    },

    /**
     * @param {string} key
     * @param {unknown} value
     */
    set(key, value) {
      try {
        storage().setItem(`tiletell.${key}`, JSON.stringify(value));
      } catch {
        // Only a convenience is lost.
      }
    },
  };
}

export const localStore = jsonStore(() => localStorage);
export const sessionStore = jsonStore(() => sessionStorage);
