/** JSON in localStorage and sessionStorage. If storage is off or full, nothing is saved. */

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
     * @returns {boolean} Whether it was saved.
     */
    set(key, value) {
      try {
        storage().setItem(`tiletell.${key}`, JSON.stringify(value));
        return true;
      } catch {
        return false;
      }
    },
  };
}

export const localStore = jsonStore(() => localStorage);
export const sessionStore = jsonStore(() => sessionStorage);
