/** The few browser globals that the client's modules read as they load. Import this first. */

class HTMLElement {
  textContent = "{}";
}

const globals = {
  HTMLElement,
  document: {
    documentElement: { lang: "en", dataset: {} },
    querySelector: () => new HTMLElement(),
  },
  navigator: { language: "en-GB" },
  addEventListener() {},
};
for (const [name, value] of Object.entries(globals)) {
  Object.defineProperty(globalThis, name, { value });
}
