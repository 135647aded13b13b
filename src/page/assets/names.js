// Writes the names over the tiles. The most important gets its room first, and one that finds none is left out.
/* exported Names */
"use strict";

const NAME_MARGIN_PX = 120; // A name may reach so far into the view from a place outside it.
const MOST_KEPT_SQUARES = 256;
const SPRITE_CELL_PX = 12; // With narrower cells a sprite is lost, and a dot marks a place.
const ALL_NAMES_CELL_PX = 16;
const LEAST_REALM_PX = 10;
const SANS = "system-ui, sans-serif";
const SERIF = "Georgia, 'Linux Libertine O', 'DejaVu Serif', serif";
const WATER_KINDS = ["ocean", "sea", "lake", "river", "bay"];
const INKS = {town: ["#ffffff", "#1d1a24"], realm: ["#ffde80", "#341a12"], land: ["#f6f0c4", "#22281a"],
              water: ["#c8ecff", "#102c5c"]};

// In the label's own width and height. An area's name always covers its cell, so that it stays on its own land.
const AROUND_POINT = [[0, 1], [0, -1], [1, 0], [-1, 0], [1, 1], [-1, 1], [1, -1], [-1, -1]];
const ON_AREA = [[0, 0], [0, -0.45], [0, 0.45], [0.25, 0], [-0.25, 0],
                 [0.25, -0.45], [-0.25, 0.45], [-0.25, -0.45], [0.25, 0.45]];

/** @typedef {{x: number, y: number, width: number, height: number}} Box Its x and y are its middle. */
/** @typedef {{font: string, size: number, ink: string[]}} Lettering */
/** @typedef {{name: MapName, box: Box, dot: Box | null, lettering: Lettering}} Label */

/** @param {Place} place */
function isArea({type}) {
  return type === "realm" || type === "landmark";
}

/**
 * @param {Box} a
 * @param {Box} b
 * @param {number} gap
 */
function overlap(a, b, gap) {
  return Math.abs(a.x - b.x) < (a.width + b.width) / 2 + gap && Math.abs(a.y - b.y) < (a.height + b.height) / 2 + gap;
}

/**
 * The ways to write a name, the best first.
 * @param {MapName} name
 * @param {number} cellPx
 * @returns {Lettering[]}
 */
function letteringsFor({type, kind, name, width, rank: given}, cellPx) {
  const rank = Math.min(Math.max(given, 0), 3);
  const growth = Math.min(Math.max((cellPx / 23) ** 0.2, 0.85), 1.4);
  /** @type {(style: string, size: number, face: string, ink: string[]) => Lettering} */
  const lettering = (style, size, face, ink) => ({font: `${style} ${Math.round(size)}px ${face}`, size, ink});
  if (type === "realm") {
    const fitting = Math.min(Math.max(1.3 * width * cellPx / name.length, LEAST_REALM_PX + 2), 26 * growth);
    return [fitting, (fitting + LEAST_REALM_PX) / 2, LEAST_REALM_PX]
      .map(px => lettering("bold", px, SERIF, INKS.realm));
  }
  if (type === "landmark") {
    const ink = WATER_KINDS.includes(kind) ? INKS.water : INKS.land;
    const fitting = cellPx < ALL_NAMES_CELL_PX ? Math.max(2.5 * width * cellPx / name.length, 13) : Infinity;
    const size = Math.min([21, 18, 16, 15][rank] * growth, fitting);
    return [size, Math.max(0.8 * size, 12)].map(px => lettering("italic", px, SERIF, ink));
  }
  return [type === "town" ? lettering(rank < 3 ? "600" : "", [15, 14, 13, 13][rank] * growth, SANS, INKS.town)
                          : lettering("", 13 * growth, SANS, INKS.land)];
}

/** The labels of one view. */
class NameLayout {
  /**
   * @param {CanvasRenderingContext2D} ruler
   * @param {View} view
   * @param {WorldDescription} world
   */
  constructor(ruler, view, world) {
    this.ruler = ruler;
    this.view = view;
    this.cellPx = world.step_x * world.scale * view.scale;
    this.first = view.onScreen({x: 0, y: 0});
    this.end = view.onScreen({x: world.width, y: world.height});
    /** @type {Box[]} Sprites and dots. */
    this.marks = [];
    /** @type {Label[]} */
    this.labels = [];
  }

  /** @param {MapName} name The box of its sprite, which rises more than it falls, or of the dot that stands for it. */
  markOf(name) {
    const {x, y} = this.view.onScreen(name);
    const side = this.cellPx < SPRITE_CELL_PX ? (name.rank === 0 ? 8 : 6) : 0.9 * this.cellPx;
    return {x, y: this.cellPx < SPRITE_CELL_PX ? y : y - 0.12 * this.cellPx, width: side, height: side};
  }

  /** @param {Box} box */
  keptOnPicture(box) {
    /** @type {(at: number, size: number, first: number, end: number) => number} */
    const inside = (at, size, first, end) =>
      end - first < size ? at : Math.min(Math.max(at, first + size / 2), end - size / 2);
    return {...box, x: inside(box.x, box.width, this.first.x, this.end.x),
            y: inside(box.y, box.height, this.first.y, this.end.y)};
  }

  /**
   * @param {MapName} name
   * @param {Lettering} lettering
   */
  findRoom(name, {font, size}) {
    this.ruler.font = font;
    const width = this.ruler.measureText(name.name).width + 4, height = 1.15 * size;
    const isFar = this.cellPx < ALL_NAMES_CELL_PX;
    if (name.type === "landmark" && isFar && width > 2 * name.width * this.cellPx) {
      return undefined;
    }
    const mark = isArea(name) ? null : this.markOf(name);
    const {x, y} = mark ?? this.view.onScreen(name);
    const stepX = mark ? (mark.width + width) / 2 + 1 : width, stepY = mark ? (mark.height + height) / 2 + 1 : height;
    const gap = isFar && name.type !== "realm" ? 4 + 3 * name.rank : 0;
    // On its own land, a realm's name may have to cover a town.
    const marks = name.type === "realm" && size <= LEAST_REALM_PX ? [] : this.marks;
    return (mark ? AROUND_POINT : ON_AREA)
      .map(([right, down]) => this.keptOnPicture({x: x + right * stepX, y: y + down * stepY, width, height}))
      .find(box => !(mark && overlap(box, mark, 0)) && !marks.some(other => overlap(box, other, 0)) &&
                   !this.labels.some(other => overlap(box, other.box, gap)));
  }

  /** @param {MapName} name */
  add(name) {
    const dot = !isArea(name) && this.cellPx < SPRITE_CELL_PX ? this.markOf(name) : null;
    if (dot && [...this.marks, ...this.labels.map(({box}) => box)].some(other => overlap(dot, other, 0))) {
      return;
    }
    for (const lettering of letteringsFor(name, this.cellPx)) {
      const box = this.findRoom(name, lettering);
      if (box) {
        this.labels.push({name, box, dot, lettering});
        this.marks.push(...dot ? [dot] : []);
        return;
      }
    }
  }

  /** @param {MapName[]} names */
  addAll(names) {
    const {x: width, y: height} = this.view.size;
    const screen = {x: width / 2, y: height / 2, width, height};
    const near = names.filter(name => overlap(this.markOf(name), screen, NAME_MARGIN_PX));
    if (this.cellPx >= SPRITE_CELL_PX) {
      this.marks = near.filter(name => !isArea(name)).map(name => this.markOf(name));
    }
    near.forEach(name => this.add(name));
    return this.labels;
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Label} label
 */
function drawLabel(pen, {name, box, dot, lettering: {font, size, ink}}) {
  Object.assign(pen, {font, fillStyle: ink[0], strokeStyle: ink[1], lineWidth: 2 + size / 10, lineJoin: "round",
                      textAlign: "center", textBaseline: "middle"});
  pen.strokeText(name.name, Math.round(box.x), Math.round(box.y));
  pen.fillText(name.name, Math.round(box.x), Math.round(box.y));
  if (dot) {
    pen.beginPath();
    pen.arc(dot.x, dot.y, dot.width / 2 - 1, 0, 2 * Math.PI);
    pen.stroke();
    pen.fill();
  }
}

class Names {
  /**
   * @param {MapSource} source
   * @param {() => void} onChange
   */
  constructor(source, onChange) {
    this.world = source.world;
    this.side = source.nameSide;
    this.requests = new Requests(([level, x, y], signal) => source.names(level, x, y, signal), MOST_KEPT_SQUARES,
                                 onChange);
    /** @type {MapName[]} */
    this.near = [];
    /** @type {Label[]} */
    this.labels = [];
  }

  /** Those that have come, for the search. */
  seen() {
    return [...this.requests.kept.values()].flat();
  }

  /** @param {View} view Until a square's names come, those that it had on another level stay. */
  request(view) {
    const {top_level, has_names} = this.world;
    const level = Math.min(Math.max(top_level + Math.round(view.zoom), 0), top_level);
    const side = this.side * 2 ** (top_level - level);
    const squares = has_names ? squaresInView(view, this.world, side, NAME_MARGIN_PX) : [];
    const names = squares.flatMap(({x, y}) => this.requests.get(level, x, y) ??
      this.near.filter(name => Math.floor(name.x / side) === x && Math.floor(name.y / side) === y));
    this.near = [...new Map(names.map(name => [placeKey(name), name])).values()]
      .sort((a, b) => a.order - b.order || b.width - a.width || a.row - b.row || a.col - b.col);
    this.requests.send();
  }

  /**
   * @param {CanvasRenderingContext2D} pen In the window's pixels.
   * @param {View} view
   */
  draw(pen, view) {
    this.labels = new NameLayout(pen, view, this.world).addAll(this.near);
    this.labels.forEach(label => drawLabel(pen, label));
  }

  /** @param {Point} point Of the window. It gives the place whose dot or name is there. */
  at(point) {
    const dotReachPx = 3;
    const spot = {...point, width: 0, height: 0};
    return (this.labels.find(({box}) => overlap(spot, box, 0)) ??
            this.labels.find(({dot}) => dot && overlap(spot, dot, dotReachPx)))?.name;
  }
}

/** @param {Place} place */
function placeKey({type, row, col, name}) {
  return `${type} ${row} ${col} ${name}`;
}
