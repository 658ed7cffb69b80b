/**
 * A page shows before its scripts have run. Until then, this keeps the user's edits and last press.
 * It shows #cannot-start if the browser is too old, or a script or stylesheet fails to load or run.
 * It must run in old browsers too, so it is a classic script in ES5.
 */

(function () {
  // Safari 15.4, Chrome 93 and Firefox 98 are the first that have both.
  var isTooOld = !(window.HTMLDialogElement && Object.hasOwn);
  var hasFailed = false;
  var modulesRun = 0;
  /** @type {HTMLInputElement[]} */
  var editedFields = [];
  /** @type {HTMLElement | null} */
  var pressedButton = null;

  /** @param {string} id */
  function byId(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
  }

  /** Our modules have the class `own`. `paced-loading.js` replaces each `.modules` with one. */
  function isStarting() {
    return modulesRun < document.querySelectorAll("script.own, script.modules").length;
  }

  /**
   * Without its script a button does nothing, and a form reloads the page and loses its text.
   * Enter in a form counts as a click on its button. Only the last press is kept.
   * @param {Event} event
   */
  function keepForLater(event) {
    if (isTooOld || hasFailed || !isStarting()) return;
    var target = /** @type {HTMLInputElement} */ (event.target);
    if (event.type !== "click") {
      if (editedFields.indexOf(target) >= 0) editedFields.splice(editedFields.indexOf(target), 1);
      editedFields.push(target);
    } else if (event.isTrusted && target.closest("button")) {
      setPressed(target.closest("button"));
      event.preventDefault();
    } else {
      if (target.closest("a")) setPressed(null);
      return;
    }
    event.stopImmediatePropagation();
  }

  /** @param {HTMLElement | null} button */
  function setPressed(button) {
    if (pressedButton) pressedButton.removeAttribute("aria-busy");
    pressedButton = button;
    if (button) button.setAttribute("aria-busy", "true");
  }

  function repeatWhatWasKept() {
    editedFields.splice(0).forEach(function (field) {
      if (field.type === "radio") field.checked = true; // A script may have chosen its default.
      field.dispatchEvent(new Event("input", { bubbles: true }));
      field.dispatchEvent(new Event("change", { bubbles: true }));
    });
    var button = pressedButton;
    setPressed(null);
    if (button) button.click();
  }

  function draw() {
    if (document.readyState === "loading" || !(isTooOld || hasFailed)) return;
    setPressed(null);
    byId(isTooOld ? "too-old" : "load-failed").removeAttribute("hidden");
    if (/MicroMessenger/.test(navigator.userAgent)) byId("wechat-tip").removeAttribute("hidden");
    var isSaved = "serviceWorker" in navigator && navigator.serviceWorker.controller;
    if (isSaved && byId("offline-instead")) byId("offline-instead").removeAttribute("hidden");
    byId("cannot-start").removeAttribute("hidden");
    byId("reload").onclick = function () {
      location.reload();
    };
  }

  /**
   * Apps and extensions put their own scripts into pages. Their errors do not count.
   * @param {ErrorEvent} event
   */
  function stopsTheStart(event) {
    var part = /** @type {HTMLScriptElement & HTMLLinkElement} */ (event.target);
    var file = part.src || (part.rel === "stylesheet" && part.href) || event.filename || "";
    var isOurs = file.indexOf(location.origin + "/") === 0 && /\.(js|css)(\?|$)/.test(file);
    if (part.tagName) return isOurs;
    // An error about a missing export may name no file.
    return isStarting() && (isOurs || (!file && /SyntaxError/.test(event.message)));
  }

  /** @param {ErrorEvent} event */
  function noteError(event) {
    hasFailed = hasFailed || stopsTheStart(event);
    draw();
  }

  /** @param {Event} event */
  function noteLoad(event) {
    if (/** @type {Element} */ (event.target).className !== "own") return;
    // A module's error may be reported just after its load event.
    setTimeout(function () {
      modulesRun += 1;
      if (!hasFailed && !isStarting()) repeatWhatWasKept();
    }, 0);
  }

  ["click", "input", "change"].forEach(function (type) {
    window.addEventListener(type, keepForLater, true);
  });
  window.addEventListener("error", noteError, true);
  document.addEventListener("load", noteLoad, true);
  document.addEventListener("readystatechange", draw);
})();
