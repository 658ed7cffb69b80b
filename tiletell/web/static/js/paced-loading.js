/**
 * Fetches a page's modules a few at a time, and then runs its scripts. Only pages that come through
 * the tunnel of --share use it: over HTTP/2 a browser would ask for dozens of modules at once.
 */

const AT_ONCE = 6;
const canPreload = document.createElement("link").relList.supports("modulepreload");

/**
 * A failure is ignored here. The script that needs the module then fails in the usual way.
 * @param {string} href
 */
function preload(href) {
  return new Promise((done) => {
    if (canPreload) {
      const attributes = { rel: "modulepreload", href, onload: done, onerror: done };
      document.head.append(Object.assign(document.createElement("link"), attributes));
    } else {
      // This leaves it in the browser's cache.
      fetch(href)
        .then((response) => response.blob())
        .then(done, done);
    }
  });
}

async function load() {
  const lists = [...document.querySelectorAll("script.modules")];
  /** Each script's modules. The last is the script itself. @type {string[][]} */
  const scripts = lists.map((list) => JSON.parse(list.textContent ?? ""));
  const waiting = new Set(scripts.flat()).values();
  await Promise.all(
    Array.from({ length: AT_ONCE }, async () => {
      for (const href of waiting) await preload(href);
    }),
  );
  for (const [index, list] of lists.entries()) {
    const src = scripts[index].pop();
    const attributes = { type: "module", className: "own", async: false, src };
    list.replaceWith(Object.assign(document.createElement("script"), attributes));
  }
}

load();

export {};
