// Which part of the picture is in view. Leaflet turns the mouse, fingers and keys into moves; it draws nothing.
/* exported Camera, squaresInView */
"use strict";

const MOST_ZOOM = 3;
const EASING_MS = 160;
const LEAST_EASED_ZOOM = 0.2; // A pinch comes in smaller steps, and must keep up with the fingers.

/** @typedef {{x: number, y: number}} Point */

/** A view's middle is a pixel of the full picture. Zoom 0 is full size, and each step doubles it. */
class View {
  /**
   * @param {Point} middle
   * @param {number} zoom
   * @param {Point} size Of the window.
   */
  constructor(middle, zoom, size) {
    this.middle = middle;
    this.zoom = zoom;
    this.size = size;
    this.scale = 2 ** zoom;
    this.left = Math.round(middle.x * this.scale - size.x / 2);
    this.top = Math.round(middle.y * this.scale - size.y / 2);
  }

  /** @param {Point} pixel */
  onScreen({x, y}) {
    return {x: x * this.scale - this.left, y: y * this.scale - this.top};
  }

  /** @param {Point} point */
  inPicture({x, y}) {
    return {x: (x + this.left) / this.scale, y: (y + this.top) / this.scale};
  }
}

/**
 * The squares that the view has a part of, the middle first.
 * @param {View} view
 * @param {WorldDescription} world
 * @param {number} side In the full picture.
 * @param {number} marginPx
 */
function squaresInView(view, world, side, marginPx) {
  const first = view.inPicture({x: -marginPx, y: -marginPx});
  const end = view.inPicture({x: view.size.x + marginPx, y: view.size.y + marginPx});
  const squares = [];
  for (let y = Math.max(Math.floor(first.y / side), 0); y * side < Math.min(end.y, world.height); y++) {
    for (let x = Math.max(Math.floor(first.x / side), 0); x * side < Math.min(end.x, world.width); x++) {
      squares.push({x, y, distance: Math.hypot(x + 0.5 - view.middle.x / side, y + 0.5 - view.middle.y / side)});
    }
  }
  return squares.sort((a, b) => a.distance - b.distance);
}

class Camera {
  /**
   * @param {() => void} onChange
   * @param {() => void} onUsersMove Is called when a move that the user made has ended.
   */
  constructor(onChange, onUsersMove) {
    this.map = L.map("map", {crs: L.CRS.Simple, center: [0, 0], zoom: 0, zoomSnap: 0, zoomAnimation: false,
                             zoomControl: false, attributionControl: false, boxZoom: false, tap: false,
                             bounceAtZoomLimits: false, trackResize: false, wheelPxPerZoomLevel: 100});
    this.picture = {x: 1, y: 1};
    this.isFitted = true;
    this.isJumping = false;
    this.view = this.easedFrom = this.readView();
    this.easingStart = -Infinity;

    this.map.on("move", () => {
      this.follow();
      onChange();
    });
    this.map.on("moveend", () => {
      if (!this.isJumping && !this.returnToPicture()) {
        onUsersMove();
      }
    });
    addEventListener("resize", () => this.resize());
  }

  readView() {
    const {lng, lat} = this.map.getCenter();
    return new View({x: lng, y: -lat}, this.map.getZoom(), this.map.getSize());
  }

  follow() {
    const next = this.readView();
    const isEased = Math.abs(next.zoom - this.view.zoom) > LEAST_EASED_ZOOM && !this.isJumping &&
                    !matchMedia("(prefers-reduced-motion)").matches;
    if (isEased) {
      this.easedFrom = this.shownView();
      this.easingStart = performance.now();
    }
    this.view = next;
    this.isFitted &&= this.isJumping;
  }

  /** It lags behind `view` for a moment after a zoom, and is otherwise that very object. */
  shownView() {
    const left = 1 - (performance.now() - this.easingStart) / EASING_MS;
    if (left <= 0) {
      return this.view;
    }
    const {view: to, easedFrom: from} = this;
    const mix = (/** @type {number} */ a, /** @type {number} */ b) => b + (a - b) * left * left;
    return new View({x: mix(from.middle.x, to.middle.x), y: mix(from.middle.y, to.middle.y)},
                    -Math.log2(mix(1 / from.scale, 1 / to.scale)), to.size);
  }

  /** @param {Point} pixel */
  withinPicture({x, y}) {
    return L.latLng(-Math.min(Math.max(y, 0), this.picture.y), Math.min(Math.max(x, 0), this.picture.x));
  }

  /** False if the middle of the view is on the picture already. */
  returnToPicture() {
    const inside = this.withinPicture(this.view.middle);
    const isLost = !inside.equals(this.map.getCenter(), 2 / this.view.scale);
    if (isLost) {
      this.map.panTo(inside, {animate: true});
    }
    return isLost;
  }

  fittingZoom() {
    const size = this.map.getSize();
    return Math.min(Math.log2(Math.max(Math.min(size.x / this.picture.x, size.y / this.picture.y), 2 ** -30)),
                    MOST_ZOOM);
  }

  /**
   * @param {Point} middle
   * @param {number} zoom
   */
  jump(middle, zoom) {
    this.isJumping = true;
    this.isFitted = false;
    this.easingStart = -Infinity;
    this.map.invalidateSize({pan: false});
    Object.assign(this.map.options, {minZoom: Math.min(Math.floor(this.fittingZoom() - 0.5), 0), maxZoom: MOST_ZOOM});
    this.map.setView(this.withinPicture(middle), zoom, /** @type {L.ZoomPanOptions} */ ({reset: true}));
    this.isJumping = false;
  }

  fit() {
    this.jump({x: this.picture.x / 2, y: this.picture.y / 2}, this.fittingZoom());
    this.isFitted = true;
  }

  resize() {
    const {isFitted, view} = this;
    this.jump(view.middle, view.zoom);
    if (isFitted) {
      this.fit();
    }
  }

  /** @param {1 | -1} way To a whole step, at which the tiles' pixels are the screen's. */
  step(way) {
    this.map.setZoom(Math.round(this.view.zoom + 0.9 * way));
  }
}
