// Puts the page together, and draws its frames. source.d.ts says what it needs and offers.
/* exported showMap, page */
"use strict";

const LEAST_OUTLINE_PX = 7; // A chosen hex that is smaller gets a ring.

/** @type {Visit | null} */
let visit = null;
/** @type {Point | null} */
let pointer = null;
let mapTitle = "";
let isFrameAsked = false;
let isPictureStale = false;

function redraw() {
  if (!isFrameAsked) {
    isFrameAsked = true;
    requestAnimationFrame(drawFrame);
  }
}

function repaint() {
  isPictureStale = true;
  showState();
  redraw();
}

const camera = new Camera(repaint, () => visit?.moved());
const search = new Search(() => visit);

function showState() {
  const failure = visit?.requests.map(each => each.failure()).find(Boolean);
  const isLoading = isPictureStale || visit?.isWaiting() || !element("progress").hidden;
  document.body.dataset.state = failure ? "failed" : isLoading ? "loading" : visit ? "ready" : "failed";
  showTrouble(failure ? `A part of the map did not load: ${failure}. Trying again…` : "");
}

/**
 * Clears a canvas, which it gives the screen's own pixels.
 * @param {string} id
 * @param {View} view
 */
function penFor(id, {size}) {
  const canvas = /** @type {HTMLCanvasElement} */ (element(id));
  const width = Math.round(size.x * devicePixelRatio), height = Math.round(size.y * devicePixelRatio);
  if (canvas.width !== width || canvas.height !== height) {
    Object.assign(canvas, {width, height});
  }
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.resetTransform();
  pen.clearRect(0, 0, width, height);
  return pen;
}

/**
 * @param {Visit} shown
 * @param {View} view
 */
function drawPicture({tiles, names}, view) {
  const pen = penFor("picture", view);
  pen.fillStyle = getComputedStyle(document.body).backgroundColor;
  pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
  tiles.request(camera.view);
  names.request(camera.view);
  tiles.draw(pen, view);
  pen.scale(devicePixelRatio, devicePixelRatio);
  names.draw(pen, view);
}

/**
 * @param {Visit} shown
 * @param {View} view
 */
function drawOutlines({cells, hovered, chosen}, view) {
  const pen = penFor("outlines", view);
  pen.scale(devicePixelRatio, devicePixelRatio);
  for (const {cell, ink, width} of [{cell: hovered, ink: "#fff", width: 2}, {cell: chosen, ink: "#ffd23c", width: 3}]) {
    if (cell) {
      const corners = cells.outlineOf(cell).map(corner => view.onScreen(corner));
      const centre = view.onScreen(cells.shownCentreOf(cell));
      pen.beginPath();
      if (cell === chosen && corners[1].x - centre.x < LEAST_OUTLINE_PX / 2) {
        pen.arc(centre.x, centre.y, LEAST_OUTLINE_PX, 0, 2 * Math.PI);
      } else {
        corners.forEach(({x, y}) => pen.lineTo(x, y));
      }
      pen.closePath();
      Object.assign(pen, {lineJoin: "round", strokeStyle: "#0009", lineWidth: width + 2}).stroke();
      Object.assign(pen, {strokeStyle: ink, lineWidth: width}).stroke();
    }
  }
}

function drawFrame() {
  if (visit) {
    visit.cells.isFlat = visit.tiles.levelFor(camera.view) <= (visit.source.lastFlatLevel ?? -1);
    visit.grantWish();
    const view = camera.shownView();
    if (isPictureStale) {
      drawPicture(visit, view);
    }
    isPictureStale = view !== camera.view;
    visit.hover(pointer);
    visit.cells.requests.send();
    drawOutlines(visit, view);

    const {cells, chosen, hovered} = visit;
    showCard(cells, chosen ?? hovered, chosen && addressWith(visit.keysFor(chosen)));
    document.title = [visit.chosenName(), mapTitle].filter(Boolean).join(" – ");
  }
  isPictureStale &&= visit !== null;
  isFrameAsked = false;
  showState();
  if (isPictureStale) {
    redraw();
  }
}

/** @param {MapSource} source */
function showMap(source) {
  visit?.close();
  search.close();
  showProgress(null);
  visit = new Visit(source, camera, redraw, repaint);
  mapTitle = visit.title();
  Object.assign(element("title"), {textContent: source.world.title, hidden: source.world.title === ""});
  visit.followAddress();
  repaint();
}

/** @type {MapPage["downloadPicture"]} */
async function downloadPicture(fileName) {
  const canvas = /** @type {HTMLCanvasElement} */ (element("picture"));
  /** @type {Blob | null} */
  const picture = await new Promise(resolve => canvas.toBlob(resolve)).catch(() => null);
  if (picture) {
    download(fileName, picture);
  } else {
    showMessage("The browser does not let this page save its picture. It does on a web server.");
  }
}

/** @type {MapPage} */
const page = {
  showMessage, addButton, addPanel, download, downloadPicture, address,
  changeAddress(changes, isStep) {
    changeAddress(changes, isStep);
    redraw();
  },
  showProgress(text, done) {
    showProgress(text, done);
    showState();
  },
  hideProgress() {
    showProgress(null);
    showState();
  },
};

/** @param {MouseEvent} event */
function pointOf({clientX, clientY}) {
  return {x: clientX, y: clientY};
}

camera.map.on("click", event => {
  element("query").blur();
  visit?.click(pointOf(/** @type {L.LeafletMouseEvent} */ (event).originalEvent));
  showState();
});
element("map").onpointermove = element("map").onpointerleave = event => {
  const hovers = event.type === "pointermove" && event.pointerType !== "touch" && event.buttons === 0;
  pointer = hovers ? pointOf(event) : null;
  redraw();
};
element("map").onkeydown = ({key}) => {
  if (key === "Enter") {
    visit?.click({x: camera.view.size.x / 2, y: camera.view.size.y / 2});
  } else if (key === "Escape") {
    visit?.unchoose();
  }
};
element("in").onclick = () => camera.step(1);
element("out").onclick = () => camera.step(-1);
element("fit").onclick = () => visit?.fit();
element("unchoose").onclick = () => visit?.unchoose();
addEventListener("hashchange", () => {
  if (visit?.ownsAddress()) {
    visit.followAddress();
  }
});
