// A pyramid's files as a source. A page on the disk may not fetch data, but it may run scripts, so each block and
// each square of names is a script that calls partLoaded.
/* exported fileSource, partLoaded */
"use strict";

/** @type {WeakMap<Element, unknown>} */
const loadedParts = new WeakMap();

/** @param {unknown} part */
function partLoaded(part) {
  loadedParts.set(/** @type {Element} */ (document.currentScript), part);
}

/**
 * @template Part
 * @param {...number} numbers
 * @returns {Promise<Part>}
 */
function loadPart(...numbers) {
  const path = `map_page/cells/${numbers.join("_")}.js`;
  return new Promise((resolve, reject) => {
    const script = Object.assign(make("script"), {src: path});
    script.onload = script.onerror = () => {
      script.remove();
      if (loadedParts.has(script)) {
        resolve(/** @type {Part} */ (loadedParts.get(script)));
      } else {
        reject(new Error(path));
      }
    };
    document.head.append(script);
  });
}

/** @type {MapSource["tile"]} */
async function loadTile(level, x, y, signal) {
  const path = `map_files/${level}/${x}_${y}.png`;
  const image = Object.assign(new Image(), {src: path});
  await new Promise((resolve, reject) => {
    image.onload = resolve;
    image.onerror = () => reject(new Error(path));
    signal.onabort = () => image.removeAttribute("src");
  });
  return image;
}

/**
 * @param {WorldDescription} world
 * @param {number} tileSide
 * @param {number} nameSide
 * @param {number} blockSide
 * @returns {MapSource}
 */
function fileSource(world, tileSide, nameSide, blockSide) {
  return {world, tileSide, nameSide, blockSide, tile: loadTile, names: (level, x, y) => loadPart(level, x, y),
          block: (row, col) => loadPart(row, col)};
}
