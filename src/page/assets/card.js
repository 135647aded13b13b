// The card that says what a hex is. Once a hex is chosen the card stays with it, and has its link.
/* exported showCard */
"use strict";

const PLAIN_WATER_CODES = [1, 2, 3]; // Their titles are the sea's.

/** @param {string} text */
function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {{name: string, kind: string, type?: string}} place */
function placeLine({name, kind, type}) {
  const what = kind.replaceAll("_", " ");
  if (name) {
    return make("p", make("strong", name), " ", make("small", what));
  }
  return make("p", type === "resource" ? `Resource: ${what}` : type === "start" ? "Player start" : capitalised(what));
}

/**
 * @param {Cell} cell
 * @param {ReturnType<Cells["factsOf"]>} facts
 */
function groundLine(cell, {terrain, isLake, isWater, hasRiver, hasWay, isMainWay}) {
  const way = isWater ? "sea route" : isMainWay ? "main road" : "road";
  return [isLake && PLAIN_WATER_CODES.includes(cell.code) ? "Lake" : terrain, hasRiver && "river", hasWay && way]
    .filter(Boolean).join(", ");
}

/**
 * @param {Cells} cells
 * @param {Cell} cell
 */
function fillCard(cells, cell) {
  const facts = cells.factsOf(cell);
  const {places, water, realm} = facts;
  const named = water && !places.some(({name}) => name === water.name) ? [...places, water] : places;
  element("places").replaceChildren(...[...named].sort((a, b) => +!a.name - +!b.name).map(placeLine));
  element("terrain").textContent = groundLine(cell, facts);
  element("realm").hidden = !realm;
  element("realm-name").textContent = realm?.name ?? "";
  element("swatch").style.background = realm?.colour ?? "";

  const [row, col] = cells.inWhole(cell);
  const {amount, unit} = cells.world.hex_size;
  element("where").textContent =
    `hex ${cells.labelOf(cell)} · row\u00a0${row}, col\u00a0${col}` +
    `${amount > 0 ? ` · ${amount}\u00a0${unit}\u00a0across` : ""}`;
}

/** @type {{cells?: Cells, key?: string}} */
let onCard = {};

/**
 * @param {Cells} cells
 * @param {Cell | null} cell
 * @param {string | null} link Only a chosen hex has one.
 */
function showCard(cells, cell, link) {
  const key = `${cell?.row} ${cell?.col} ${link}`;
  if (onCard.cells === cells && onCard.key === key) {
    return;
  }
  onCard = {cells, key};
  element("card").hidden = !cell;
  element("card").classList.toggle("chosen", link !== null);
  element("by-hand").hidden = true;
  Object.assign(element("link"), {href: link ?? "", textContent: "Link"});
  if (cell) {
    fillCard(cells, cell);
  }
}

// A page on plain HTTP has no clipboard, and any may be refused it.
element("link").onclick = async event => {
  event.preventDefault();
  const link = /** @type {HTMLAnchorElement} */ (element("link"));
  try {
    await navigator.clipboard.writeText(link.href);
    link.textContent = "Copied";
  } catch {
    element("by-hand").hidden = false;
    inputElement("link-text").value = link.href;
    inputElement("link-text").focus();
    inputElement("link-text").select();
  }
};
