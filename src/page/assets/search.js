// The search for places and hexes, which minds neither case nor accents.
/* exported Search */
"use strict";

const MOST_RESULTS = 50;

/** @typedef {Offset & {name: string, kind: string, width: number}} Result */

/** @param {string} text */
function plain(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

/** @type {WeakMap<Place, string>} */
const plainNames = new WeakMap();

/** @param {Place} place */
function plainName(place) {
  const name = plainNames.get(place) ?? plain(place.name);
  plainNames.set(place, name);
  return name;
}

/**
 * Each once, the best first.
 * @param {Place[]} places
 * @param {string} query
 */
function ranked(places, query) {
  /** @param {Place} place */
  const fit = place => plainName(place) === query ? 0 : plainName(place).startsWith(query) ? 1 : 2;
  return [...new Map(places.map(place => [placeKey(place), place])).values()]
    .sort((a, b) => fit(a) - fit(b) || a.rank - b.rank);
}

class Search {
  /** @param {() => Visit | null} current */
  constructor(current) {
    this.current = current;
    this.input = inputElement("query");
    /** @type {Result[]} */
    this.results = [];
    this.active = 0;
    this.asking = new AbortController();

    this.input.oninput = this.input.onfocus = () => this.run();
    this.input.onblur = () => this.close();
    this.input.onkeydown = event => this.press(event);
    element("found").onmousedown = event => event.preventDefault(); // Or the input would lose the focus first.
    element("finder").onsubmit = event => {
      event.preventDefault();
      this.take(this.active);
    };
  }

  close() {
    this.asking.abort();
    this.results = [];
    this.setOpen(false);
  }

  /** @param {boolean} isOpen */
  setOpen(isOpen) {
    element("found").hidden = !isOpen;
    this.input.setAttribute("aria-expanded", String(isOpen));
  }

  async run() {
    this.close();
    const visit = this.current(), text = this.input.value.trim(), query = plain(text);
    if (!visit || query === "") {
      return;
    }
    const known = [...visit.world.places, ...visit.names.seen()].filter(place => plainName(place).includes(query));
    this.active = 0;
    this.list(visit, text, ranked(known, query));
    if (!visit.source.search) {
      return;
    }

    const {signal} = this.asking = new AbortController();
    const more = await visit.source.search(text, signal).catch(() => null);
    if (more && !signal.aborted) {
      const shown = ranked(known, query); // They keep their rows, for a hand that is on its way to one.
      const keys = new Set(shown.map(placeKey));
      this.list(visit, text, [...shown, ...ranked(more, query).filter(place => !keys.has(placeKey(place)))]);
    } else if (!signal.aborted) {
      element("remark").textContent = "The search for more places failed.";
    }
  }

  /**
   * @param {Visit} visit
   * @param {string} text
   * @param {Place[]} places
   */
  list({cells, world}, text, places) {
    const cell = cells.read(text);
    const hexes = cell && cells.has(cell) ? [cell] : [];
    const all = [...hexes.map(hex => {
      const [row, col] = cells.inWhole(hex);
      return {...hex, name: `Hex ${cells.labelOf(hex)}`, kind: `row ${row}, col ${col}`, width: 0};
    }), ...places];
    this.results = all.slice(0, MOST_RESULTS);
    element("results").replaceChildren(...this.results.map((result, index) => this.rowFor(result, index)));
    element("remark").textContent =
      all.length > MOST_RESULTS ? `${all.length - MOST_RESULTS} more; type more of the name.`
      : all.length > 0 ? ""
      : cell ? "That hex is not on this map."
      : world.has_more_places ? "Nothing found. Small places are known once they have been in view." : "Nothing found";
    this.setOpen(true);
    this.activate(this.active);
  }

  /**
   * @param {Result} result
   * @param {number} index
   */
  rowFor({name, kind}, index) {
    const row = make("li", name, " ", make("small", kind.replaceAll("_", " ")));
    row.setAttribute("role", "option");
    return Object.assign(row, {id: `result-${index}`, onclick: () => this.take(index)});
  }

  /** @param {number} index */
  activate(index) {
    const rows = [...element("results").children];
    this.active = index;
    rows.forEach((row, at) => row.setAttribute("aria-selected", String(at === index)));
    rows[index]?.scrollIntoView({block: "nearest"});
    this.input.setAttribute("aria-activedescendant", rows[index]?.id ?? "");
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const step = event.key === "ArrowDown" ? 1 : event.key === "ArrowUp" ? -1 : 0;
    if (step !== 0 && this.results.length > 0) {
      event.preventDefault();
      this.activate((this.active + step + this.results.length) % this.results.length);
    } else if (event.key === "Escape") {
      this.close();
    }
  }

  /** @param {number} index */
  take(index) {
    const result = this.results[index];
    if (result) {
      element("map").focus();
      this.current()?.goTo(result);
    }
  }
}
