// A world's places and ways, as lists that are made when they are first read.
import {records} from "./runtime.mjs";

/** @typedef {import("./hexworld.mjs").Cell} Cell */

// By hw_place_type and hw_way_type.
const PLACE_LISTS = ["towns", "sites", "landmarks", "resources", "starts", "realms"];
const WAY_LISTS = ["roads", "seaRoutes"];

/** An object whose members are each made once, on demand. @template T @param {[string, () => T][]} makers */
export function lazily(makers) {
  /** @type {Record<string, T>} */
  const made = {};
  for (const [name, make] of makers) {
    /** @type {T | undefined} */
    let value;
    Object.defineProperty(made, name, {enumerable: true, get: () => value ??= make()});
  }
  return made;
}

/** @param {number[]} numbers @returns {Cell[]} */
export const cellsOf = numbers => records(numbers, 2).map(([row, col]) => [row, col]);

/** @param {string[]} fields */
function readPlaces(fields) {
  return records(fields, 6).map(([kind, name, ...numbers]) => {
    const [row, col, rank, realm] = numbers.map(Number);
    return {kind, name, cell: [row, col], rank, realm};
  });
}

/** Each way is its length and then its cells. @param {number[]} numbers */
function readWays(numbers) {
  const ways = [];
  for (let at = 0; at < numbers.length; at += 1 + 2 * numbers[at]) {
    ways.push(cellsOf(numbers.slice(at + 1, at + 1 + 2 * numbers[at])));
  }
  return ways;
}

/** @param {(call: string, type: number) => string[]} ask */
export function placeLists(ask) {
  /** @type {[string, () => unknown][]} */
  const makers = [];
  PLACE_LISTS.forEach((name, type) => makers.push([name, () => readPlaces(ask("world_places", type))]));
  WAY_LISTS.forEach((name, type) => makers.push([name, () => readWays(ask("world_ways", type).map(Number))]));
  return /** @type {import("./hexworld.mjs").Places} */ (/** @type {unknown} */ (lazily(makers)));
}
