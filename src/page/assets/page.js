// The zoomable map, its search, and the card that says what a hex is. Names are users' text, so they
// reach the page only as textContent.
"use strict";

const MOST_ENLARGING = 3; // Zoom levels past the full picture.
const MOST_RESULTS = 12;

const element = id => document.getElementById(id);

function make(tag, text) {
  const made = document.createElement(tag);
  made.textContent = text;
  return made;
}

// Leaflet's zoom is the Deep Zoom level.
const map = L.map("map", {crs: L.CRS.Simple, zoomControl: false, attributionControl: false, minZoom: 0,
                          maxZoom: world.top_level + MOST_ENLARGING});
const pointOf = ({x, y}) => map.unproject([x, y], world.top_level);
const pixelOf = point => map.project(point, world.top_level);
const bounds = L.latLngBounds(pointOf({x: 0, y: 0}), pointOf({x: world.width, y: world.height}));
const fit = () => map.fitBounds(bounds, {animate: false});

L.tileLayer("map_files/{z}/{x}_{y}.png", {
  tileSize: world.tile_px, maxNativeZoom: world.top_level, maxZoom: map.getMaxZoom(), noWrap: true,
  bounds: L.latLngBounds(pointOf({x: 0.5, y: 0.5}), pointOf({x: world.width - 0.5, y: world.height - 0.5})),
}).addTo(map);

// Users count rows and columns in the whole world, even on a crop of it.
const inWhole = cell => [cell.row + world.origin[0], cell.col + world.origin[1]];
const labelOf = cell => inWhole(cell).reverse().map(n => String(n + 1).padStart(world.label_digits, "0")).join("");
const cellInWhole = (row, col) => cellAt(row - world.origin[0], col - world.origin[1]);
const linkTo = cell => `#cell=${inWhole(cell)}&zoom=${map.getZoom() - world.top_level}`;

// The row and column that a label or `row,col` stands for, or null.
function readCell(text) {
  const digits = world.label_digits;
  if (/^\d+$/.test(text) && text.length === 2 * digits) {
    return [text.slice(digits) - 1, text.slice(0, digits) - 1];
  }
  return text.match(/^(\d+)[ ,]+(\d+)$/)?.slice(1).map(Number) ?? null;
}

// ---- The card, and the outlines of the hex under the pointer and of the chosen one.

const outlineStyle = {fill: false, interactive: false};
const hoverOutline = L.polygon([], {...outlineStyle, color: "#fff", weight: 2}).addTo(map);
const chosenOutline = L.polygon([], {...outlineStyle, color: "#ffd23c", weight: 3}).addTo(map);
let chosen = null;
let lastMove = 0;

const placesByCell = new Map();
for (const place of world.places) {
  const key = `${place.row},${place.col}`;
  placesByCell.set(key, [...placesByCell.get(key) ?? [], place]);
}

function outline(shape, cell) {
  const w = world.step_x * world.scale / 2, h = world.face_h * world.scale / 2;
  const side = world.step_y * world.scale - h;
  const corners = [[0, -h], [w, -side], [w, side], [0, h], [-w, side], [-w, -side]];
  const centre = cell && centreOf(cell);
  shape.setLatLngs(cell ? corners.map(([x, y]) => pointOf({x: centre.x + x, y: centre.y + y})) : []);
}

function describe(cell) {
  element("card").hidden = !cell;
  element("link").hidden = !chosen || cell?.row !== chosen.row || cell?.col !== chosen.col;
  if (cell) {
    const places = placesByCell.get(`${cell.row},${cell.col}`) ?? [];
    element("names").textContent = places.map(place => `${place.name} (${place.kind})`).join("\n");
    element("terrain").textContent = cell.terrain.replaceAll("_", " ") + (cell.river ? ", river" : "");
    element("where").textContent = `hex ${labelOf(cell)}`;
  }
}

function keepLink() {
  if (chosen) {
    element("link").href = linkTo(chosen);
    element("link").textContent = "Link";
  }
  history.replaceState(null, "", chosen ? linkTo(chosen) : location.href.split("#")[0]);
}

function choose(cell) {
  chosen = cell;
  outline(chosenOutline, cell);
  describe(cell);
  keepLink();
}

function goTo(cell, zoom = Math.max(map.getZoom(), world.top_level)) {
  if (cell) {
    map.setView(pointOf(centreOf(cell)), zoom, {animate: false});
    choose(cell);
  }
}

async function followLink() {
  const link = new URLSearchParams(location.hash.slice(1));
  const [row, col] = readCell(link.get("cell") ?? "") ?? [];
  goTo(await cellInWhole(row, col), world.top_level + (parseInt(link.get("zoom"), 10) || 0));
}

async function hover(point) {
  const move = ++lastMove;
  const cell = point && await cellUnder(pixelOf(point));
  if (move === lastMove) {
    outline(hoverOutline, cell);
    describe(cell ?? chosen);
  }
}

// ---- The search, which minds neither case nor accents.

const plain = text => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const searchable = world.places.map(place => ({place, text: plain(place.name)}));

function matches(query) {
  const numbers = readCell(query);
  if (numbers) {
    const cell = {row: numbers[0] - world.origin[0], col: numbers[1] - world.origin[1]};
    return [{...cell, name: labelOf(cell), kind: "hex"}].filter(isOnMap);
  }
  const found = searchable.filter(({text}) => text.includes(query));
  const order = ({text}) => (text === query ? 0 : text.startsWith(query) ? 1 : 2);
  return found.sort((a, b) => order(a) - order(b) || a.place.rank - b.place.rank)
             .slice(0, MOST_RESULTS).map(({place}) => place);
}

function isOnMap({row, col}) {
  const {cells} = world;
  return row >= cells.row && row < cells.row + cells.rows && col >= cells.col && col < cells.col + cells.cols;
}

function resultFor(place) {
  const button = make("button", place.name);
  button.type = "button";
  button.append(make("small", place.kind));
  button.onclick = async () => {
    element("results").hidden = true;
    element("query").blur();
    goTo(await cellAt(place.row, place.col));
  };
  return button;
}

function search() {
  const query = plain(element("query").value.trim());
  const found = matches(query).map(resultFor);
  element("results").replaceChildren(...(found.length > 0 ? found : [make("p", "Nothing found")]).map(content => {
    const item = make("li", "");
    item.append(content);
    return item;
  }));
  element("results").hidden = query === "";
}

// ---- Wiring.

map.on("mousemove", event => hover(event.latlng));
map.on("mouseout", () => hover(null));
map.on("click", async event => {
  element("results").hidden = true;
  choose(await cellUnder(pixelOf(event.latlng)));
});
map.on("zoomend", () => {
  element("map").classList.toggle("crisp", map.getZoom() >= world.top_level);
  if (chosen) {
    keepLink();
  }
});

element("in").onclick = () => map.zoomIn();
element("out").onclick = () => map.zoomOut();
element("fit").onclick = fit;
element("query").oninput = element("query").onfocus = search;
element("finder").onsubmit = event => {
  event.preventDefault();
  element("results").querySelector("button")?.click();
};
// The address bar has the link too, for a browser that keeps its clipboard to itself.
element("link").onclick = event => {
  event.preventDefault();
  navigator.clipboard?.writeText(location.href).then(() => element("link").textContent = "Copied", () => {});
};
addEventListener("hashchange", followLink);

document.title = world.title || document.title;
fit();
map.setMinZoom(Math.max(map.getZoom() - 1, 0));
map.setMaxBounds(bounds.pad(1));
followLink();
