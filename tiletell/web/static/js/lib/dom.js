/** Building and replacing elements. Strings always go in as text, never as markup. */

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: MouseEvent) => unknown)>} Attributes */

/**
 * @param {string} tag
 * @param {Attributes} [attributes] A function is a listener; false or null is left out.
 * @param {...Child} children
 */
export function element(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @param {string} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export function svgElement(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @template {HTMLElement | SVGElement} T
 * @param {T} node
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      node.addEventListener(name, /** @type {EventListener} */ (value));
    } else if (name.startsWith("--")) {
      node.style.setProperty(name, String(value));
    } else if (value !== false && value != null) {
      node.setAttribute(name, String(value));
    }
  }
  node.append(...present(children));
  return node;
}

/** @param {Child[]} children */
export function present(children) {
  return children.flatMap((child) => (child ? [child] : []));
}

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {new () => T} [kind]
 * @param {ParentNode} [root]
 * @returns {T}
 */
export function find(selector, kind, root = document) {
  const node = root.querySelector(selector);
  if (!(node instanceof (kind ?? HTMLElement))) throw new Error(`The page has no ${selector}`);
  return /** @type {T} */ (node);
}

/** @param {string} selector */
export function findAll(selector) {
  return [...document.querySelectorAll(selector)].filter((node) => node instanceof HTMLElement);
}

/**
 * Data that the server put in the page.
 * @param {string} id
 */
export function embedded(id) {
  return JSON.parse(find(`#${id}`).textContent ?? "null");
}

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * Rebuild a region, but only if what it shows has changed, so that nobody else's move disturbs a
 * press in progress. The focus returns to the element with the same `data-key`.
 * @param {Element} region
 * @param {unknown} shown Everything that `build` depends on.
 * @param {() => Child[]} build
 * @returns {boolean} Whether it was rebuilt.
 */
export function redraw(region, shown, build) {
  const fingerprint = JSON.stringify(shown);
  if (drawn.get(region) === fingerprint) return false;
  drawn.set(region, fingerprint);
  keepingFocus(region, () => region.replaceChildren(...present(build())));
  return true;
}

/** @type {WeakMap<Element, string>} */
const builtFrom = new WeakMap();

/**
 * The same for a row of things, each rebuilt only if it has changed. A slow phone can then answer
 * a tap without laying out every other tile again.
 * @template T
 * @param {Element} region
 * @param {T[]} items Each holds everything that `build` depends on.
 * @param {(item: T, index: number) => Element} build
 */
export function redrawEach(region, items, build) {
  const spare = [...region.children];
  const nodes = items.map((item, index) => {
    const fingerprint = JSON.stringify(item);
    const at = spare.findIndex((old) => builtFrom.get(old) === fingerprint);
    const node = at < 0 ? build(item, index) : spare.splice(at, 1)[0];
    builtFrom.set(node, fingerprint);
    return node;
  });
  keepingFocus(region, () => {
    for (const old of spare) old.remove();
    nodes.forEach((node, index) => {
      if (region.children[index] !== node)
        region.insertBefore(node, region.children[index] ?? null);
    });
  });
}

/**
 * @param {Element} region
 * @param {() => void} change
 */
function keepingFocus(region, change) {
  const focused = region.contains(document.activeElement) ? document.activeElement : null;
  const key = focused?.getAttribute("data-key");
  change();
  const successor = key && region.querySelector(`[data-key="${CSS.escape(key)}"]`);
  // Focusing lays the page out, so it waits until the other regions have been rebuilt too.
  if (successor instanceof HTMLElement)
    queueMicrotask(() => successor.focus({ preventScroll: true }));
}

/**
 * Setting the same text again would make a screen reader repeat it.
 * @param {Element} node
 * @param {string} text
 */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}
