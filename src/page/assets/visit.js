// One source on the page: what is chosen and pointed at, and how the address and the view follow each other.
/* exported Visit */
"use strict";

const LEAST_HOVERED_CELL_PX = 1; // From further off, each move of the pointer would make a block.
const AREA_SHARE = 0.5; // Of the window, for a realm or a sea that was searched for.

/**
 * A choice that waits for its blocks: of a cell, or of whatever is at a pixel.
 * @typedef {{cell?: Offset, pixel?: Point, centres?: boolean, isUsers: boolean}} Wish
 */

/** @param {number} value */
function rounded(value) {
  return String(Math.round(value * 100) / 100);
}

class Visit {
  /**
   * @param {MapSource} source
   * @param {Camera} camera
   * @param {() => void} redraw Asks for a frame.
   * @param {() => void} repaint Asks for one in which the tiles and names are drawn again.
   */
  constructor(source, camera, redraw, repaint) {
    this.source = source;
    this.world = source.world;
    this.camera = camera;
    this.redraw = redraw;
    this.cells = new Cells(source, redraw);
    this.tiles = new Tiles(source, repaint);
    this.names = new Names(source, repaint);
    this.requests = [this.tiles.requests, this.names.requests, this.cells.requests];
    this.identity = this.readIdentity();
    /** @type {Cell | null} */
    this.chosen = null;
    /** @type {Cell | null} */
    this.hovered = null;
    /** @type {Wish | null} */
    this.wish = null;
    this.isWandering = false; // A run of moves is one step for Back.
    camera.picture = {x: this.world.width, y: this.world.height};
  }

  close() {
    this.requests.forEach(each => each.close());
  }

  isWaiting() {
    return this.wish !== null || this.tiles.requests.pending.size + this.names.requests.pending.size > 0;
  }

  readIdentity() {
    return JSON.stringify(this.source.addressKeys?.map(key => address().getAll(key)));
  }

  ownsAddress() {
    return this.readIdentity() === this.identity;
  }

  /** Where the address's `at` is 0,0, and its steps, in the full picture. */
  ruler() {
    const {origin, step_x, step_y, scale} = this.world;
    const {x, y} = this.cells.centreOf({row: 0, col: 0});
    return {x: x - origin[1] * step_x * scale, y: y - origin[0] * step_y * scale,
            across: step_x * scale, down: step_y * scale};
  }

  /** @param {Offset | null} cell */
  keysFor(cell) {
    return {cell: cell && this.cells.inWhole(cell).join(), at: null, zoom: rounded(this.camera.view.zoom)};
  }

  /** @param {boolean} isStep */
  writeAddress(isStep) {
    if (!this.ownsAddress()) {
      return;
    }
    const {view, isFitted} = this.camera;
    const cell = this.wish?.cell ?? this.chosen;
    const centre = cell && view.onScreen(this.cells.centreOf(cell));
    const isCentred = centre && Math.hypot(centre.x - view.size.x / 2, centre.y - view.size.y / 2) < 2;
    const {x, y, across, down} = this.ruler();
    const at = isCentred ? null : `${rounded((view.middle.y - y) / down)},${rounded((view.middle.x - x) / across)}`;
    changeAddress(isFitted && !cell ? {cell: null, at: null, zoom: null} : {...this.keysFor(cell), at}, isStep);
  }

  followAddress() {
    const [cellText, atText, zoomText] = ["cell", "at", "zoom"].map(key => address().get(key));
    const cell = this.cells.read(cellText ?? ""), at = readPair(atText ?? ""), zoom = Number(zoomText);
    const isOnMap = cell !== null && this.cells.has(cell);
    const {x, y, across, down} = this.ruler();
    const middle = at ? {x: x + at[1] * across, y: y + at[0] * down} : isOnMap ? this.cells.centreOf(cell) : null;

    this.chosen = null;
    this.wish = isOnMap ? {cell, centres: !at, isUsers: false} : null;
    this.isWandering = false;
    if (middle) {
      this.camera.jump(middle, Number.isFinite(zoom) ? zoom : 0);
    } else {
      this.camera.fit();
    }
    showMessage(cellText !== null && !isOnMap ? `This map has no hex ${cellText}.`
                : atText !== null && !at ? `The address's at=${atText} is not a row and a column.`
                : !Number.isFinite(zoom) ? `The address's zoom=${zoomText} is not a number.` : "");
  }

  moved() {
    if (this.wish) {
      this.wish.centres = false;
    }
    this.writeAddress(!this.isWandering);
    this.isWandering = true;
    this.redraw();
  }

  fit() {
    this.camera.fit();
    this.isWandering = false;
    this.moved();
    this.isWandering = false;
  }

  /** @param {Offset & {width: number}} place */
  goTo(place) {
    const {size, zoom} = this.camera.view;
    const spanPx = place.width * this.world.step_x * this.world.scale;
    const wanted = spanPx > 0 ? Math.min(Math.floor(Math.log2(AREA_SHARE * Math.max(size.x, size.y) / spanPx)), 0)
                              : Math.max(zoom, 0);
    this.camera.jump(this.cells.centreOf(place), Math.max(wanted, Math.min(this.camera.fittingZoom(), 0)));
    this.wish = {cell: {row: place.row, col: place.col}, centres: true, isUsers: true};
  }

  /** @param {Point} point Of the window. */
  click(point) {
    this.wish = {cell: this.names.at(point), pixel: this.camera.view.inPicture(point), isUsers: true};
    this.redraw();
  }

  unchoose() {
    this.wish = {isUsers: true};
    this.redraw();
  }

  grantWish() {
    const {wish} = this;
    if (!wish) {
      return;
    }
    const found = wish.cell ? this.cells.at(wish.cell) : wish.pixel ? this.cells.under(wish.pixel) : null;
    if (found === undefined) {
      return;
    }
    this.wish = null;
    this.chosen = found;
    if (found && wish.centres) {
      this.camera.jump(this.cells.centreOf(found), this.camera.view.zoom);
    }
    if (wish.isUsers) {
      this.writeAddress(true);
      this.isWandering = false;
    }
    if (wish.cell && !found) {
      showMessage(`This map does not show hex ${this.cells.inWhole(wish.cell)}.`);
    }
  }

  /** @param {Point | null} pointer */
  hover(pointer) {
    const {view} = this.camera;
    const name = pointer && this.names.at(pointer);
    const isNear = this.world.step_x * this.world.scale * view.scale >= LEAST_HOVERED_CELL_PX;
    const found = !pointer || !isNear ? null : name ? this.cells.at(name) : this.cells.under(view.inPicture(pointer));
    this.hovered = found ?? null;
    element("map").classList.toggle("on-name", Boolean(name));
  }

  /** Without a title of its own, a map goes by its greatest realm. */
  title() {
    const [greatest] = this.world.places.filter(({type}) => type === "realm").sort((a, b) => b.width - a.width);
    return this.world.title || (greatest ? `${greatest.name} and beyond` : "Hex map");
  }

  /** What the chosen hex is called, or "". */
  chosenName() {
    const {chosen, cells} = this;
    return chosen ? cells.factsOf(chosen).places.find(({name}) => name)?.name ?? `Hex ${cells.labelOf(chosen)}` : "";
  }
}
