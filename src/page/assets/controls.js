// What lies over the map: messages, progress, buttons and panels. Text reaches the page only as textContent.
/* exported element, inputElement, make, showMessage, showTrouble, showProgress, addButton, addPanel, download */
"use strict";

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id */
function inputElement(id) {
  return /** @type {HTMLInputElement} */ (element(id));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {...(string | Node)} content
 */
function make(tag, ...content) {
  const made = document.createElement(tag);
  made.append(...content);
  return made;
}

/** @param {string} text */
function showMessage(text) {
  element("message-text").textContent = text;
  element("message").hidden = text === "";
}

/** @param {string} text Unlike a message, it stays for as long as its cause. */
function showTrouble(text) {
  if (element("trouble").textContent !== text) {
    element("trouble").textContent = text;
    element("trouble").hidden = text === "";
  }
}

/**
 * @param {string | null} text Null hides the bar.
 * @param {number} [done]
 */
function showProgress(text, done) {
  element("progress").hidden = text === null;
  element("progress-text").textContent = text;
  if (done === undefined) {
    element("progress-bar").removeAttribute("value");
  } else {
    element("progress-bar").setAttribute("value", String(done));
  }
}

/** @type {MapPage["addButton"]} */
function addButton(id, text, title, onClick) {
  const button = Object.assign(make("button", text), {id, title, onclick: onClick});
  element("toolbar").append(button);
  return button;
}

/** @type {Map<HTMLElement, HTMLElement>} */
const buttonsOfPanels = new Map();

/** @param {HTMLElement | null} wanted */
function openOnlyPanel(wanted) {
  for (const [panel, button] of buttonsOfPanels) {
    if (panel !== wanted && panel.contains(document.activeElement)) {
      button.focus();
    }
    panel.hidden = panel !== wanted;
    button.setAttribute("aria-expanded", String(panel === wanted));
  }
}

/** @type {MapPage["addPanel"]} */
function addPanel(id, text, title, content) {
  const closer = Object.assign(make("button", "×"), {className: "close"});
  const panel = make("section", make("header", make("h2", title), closer), make("div", content));
  const open = () => openOnlyPanel(panel);
  const close = () => panel.hidden ? undefined : openOnlyPanel(null);
  const button = addButton(id, text, title, () => panel.hidden ? open() : close());

  Object.assign(panel, {id: `${id}-panel`, className: "panel", hidden: true});
  button.setAttribute("aria-expanded", "false");
  closer.setAttribute("aria-label", "Close");
  closer.onclick = close;
  buttonsOfPanels.set(panel, button);
  element("toolbar").after(panel);
  return {open, close};
}

/** @type {MapPage["download"]} */
function download(fileName, content) {
  const keptMs = 60000; // A browser may ask where to save it first.
  const link = Object.assign(make("a"), {href: URL.createObjectURL(content), download: fileName});
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), keptMs);
}

element("dismiss").onclick = () => showMessage("");
addEventListener("keydown", event => {
  if (event.key === "Escape") {
    openOnlyPanel(null);
  }
});
