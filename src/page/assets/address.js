// The address's hash, which holds the page's place beside any keys of a site's.
/* exported address, addressWith, changeAddress, readPair */
"use strict";

function address() {
  return new URLSearchParams(location.hash.slice(1));
}

/** @param {Record<string, string | null>} changes */
function addressWith(changes) {
  const keys = address();
  for (const [key, value] of Object.entries(changes)) {
    if (value === null) {
      keys.delete(key);
    } else {
      keys.set(key, value);
    }
  }
  const hash = keys.toString().replaceAll("%2C", ",");
  return location.href.split("#")[0] + (hash === "" ? "" : `#${hash}`);
}

/** @type {MapPage["changeAddress"]} */
function changeAddress(changes, isStep) {
  const wanted = addressWith(changes);
  if (wanted !== location.href) {
    history[isStep ? "pushState" : "replaceState"](null, "", wanted);
  }
}

/**
 * Two numbers with a comma between them, or null.
 * @param {string} text
 */
function readPair(text) {
  return text.match(/^(-?\d+(?:\.\d+)?),(-?\d+(?:\.\d+)?)$/)?.slice(1).map(Number) ?? null;
}
