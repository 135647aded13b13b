// The JavaScript module gives the program's worlds, and refuses what is wrong.
import assert from "node:assert/strict";
import {execFileSync} from "node:child_process";
import {mkdtempSync, readFileSync, rmSync, writeFileSync} from "node:fs";
import {tmpdir} from "node:os";
import {join} from "node:path";
import {test} from "node:test";

/** @type {typeof import("../../src/web/module/hexworld.mjs")} */
const {load, HexworldError} = await import(`${process.env.HEXWORLD_SITE}/hexworld.mjs`);
const hexworld = await load();
const folder = mkdtempSync(join(tmpdir(), "hexworld-test-"));
process.on("exit", () => rmSync(folder, {recursive: true}));

const SMALL = {seed: 3, rows: 40, cols: 60, preset: "realms", resources: true};
const LARGEST = {...SMALL, rows: 2 ** 20, cols: 2 ** 20};

/** @param {object} settings @param {string[]} more */
const program = (settings, ...more) => execFileSync(
  `${process.env.HEXWORLD_BUILD}/hexworld`,
  [...Object.entries(settings).map(([name, value]) => `--${name}=${value}`), "--backend=cpu", "--quiet", ...more],
  {cwd: folder, encoding: "utf8"}).trim();

/** @param {object} settings */
const digestOf = settings => program(settings, "--outputs=none", "--digest");

/** @param {object} settings */
function jsonOf(settings) {
  program(settings, "--outputs=json");
  return JSON.parse(readFileSync(join(folder, "map.json"), "utf8"));
}

/** @param {{name: string, kind: string, cell: unknown}[]} places */
const brief = places => places.map(({name, kind, cell}) => `${name} ${kind} ${cell}`).sort();

/** @param {() => unknown} action @param {string} kind @param {RegExp} saying */
function refuses(action, kind, saying) {
  assert.throws(action, HexworldError);
  assert.throws(action, {kind, message: saying});
}

test("any preset, seed and size gives the program's digest", () => {
  hexworld.presets.forEach(({name}, index) => {
    const settings = {preset: name, seed: -(3n ** BigInt(4 * index)) / 2n, rows: 21 + 7 * index, cols: 90 - 4 * index};
    assert.equal(hexworld.generate(settings, {onWarning() {}}).digest, digestOf(settings), name);
  });
  assert.equal(hexworld.generate().digest, digestOf({}));
  assert.equal(hexworld.generate({...SMALL, terrain: "extra"}).digest, digestOf({...SMALL, terrain: "extra"}));
});

test("planes, cells and places are those of map.json", () => {
  const world = hexworld.generate(SMALL), json = jsonOf(SMALL);
  assert.deepEqual([...world.planes.tile].map(code => world.terrainNames[Number(code)]), json.tiles.flat());
  assert.deepEqual([...world.planes.dy], json.dy.flat());
  assert.ok(world.planes.elevation instanceof Uint16Array);
  assert.deepEqual([...world.readPlane("dy", [7, 9, 1, 20])], json.dy[7].slice(9, 29));
  const {label, terrain, dy} = world.cell([20, 31]);
  assert.deepEqual([label, terrain, dy], ["3221", json.tiles[20][31], json.dy[20][31]]);
  assert.ok(world.places.towns.length > 0);
  assert.deepEqual(brief(world.places.towns), brief(json.places.towns));
  assert.deepEqual(brief(world.places.sites), brief(json.places.sites));
  assert.deepEqual(world.places.roads, json.places.roads);
});

test("the far corner of 2^40 cells has the program's cells and villages", () => {
  const world = hexworld.generate(LARGEST);
  const [row, col] = world.places.towns.map(({cell}) => cell).sort((a, b) => b[0] - a[0])[0];
  assert.ok(world.isSparse && world.hasLesserPlaces && row * world.cols > 2 ** 32);
  /** @type {[number, number, number, number]} */
  const region = [(row - 50) & ~1, col - 60, 100, 120];
  const crop = world.crop(region), json = jsonOf({...LARGEST, crop: region});
  assert.deepEqual([crop.digest, crop.origin], [digestOf({...LARGEST, crop: region}), region.slice(0, 2)]);
  assert.deepEqual(brief(crop.places.towns), brief(json.places.towns));
  assert.deepEqual(world.placesIn(region).towns.map(({name}) => name).sort(),
                   crop.places.towns.map(({name}) => name).sort());
  assert.ok(crop.places.towns.some(({kind}) => kind === "village"));
  refuses(() => world.digest, "limit", /crop/);
  refuses(() => world.planes.tile, "limit", /ask for a part/);
  refuses(() => world.placesIn([0, 0, 2 ** 16, 2 ** 16]).towns, "limit", /2\^26/);
  world.free();
});

test("crops, zooms and sparse worlds agree with the program", () => {
  const world = hexworld.generate(SMALL);
  const cropped = digestOf({...SMALL, crop: "5,4,20,30"});
  assert.equal(world.crop(5, 4, 20, 30).digest, cropped);
  assert.equal(hexworld.generate({...SMALL, crop: [5, 4, 20, 30]}).digest, cropped);
  assert.equal(hexworld.generate({...SMALL, sparse: true}).digest, world.digest);
  assert.equal(world.zoom(4, [6, 4, 10, 12]).digest, digestOf({...SMALL, crop: "6,4,10,12", zoom: 4}));
});

test("the settings' file makes the same world", () => {
  writeFileSync(join(folder, "a.conf"), hexworld.configFile({...SMALL, warmth: 0.7, title: "Ærø # 1"}));
  assert.equal(digestOf({config: "a.conf"}), hexworld.generate({...SMALL, warmth: 0.7}).digest);
  assert.deepEqual(hexworld.sizeOf({shape: "hexagon", radius: 4}), [9, 9]);
});

test("an edit shows in planes, paths and pictures, and undo takes it back", () => {
  const world = hexworld.generate(SMALL), painter = world.painter(), before = world.digest;
  const [road] = world.places.roads, goal = road[road.length - 1], index = goal[0] * world.cols + goal[1];
  const [x, y] = painter.centreOf(goal) ?? [];
  const look = () => [world.planes.tile[index], [...painter.draw({x, y, width: 4, height: 4}).data]];
  const looked = look();
  assert.deepEqual(painter.cellAt(Number(x), Number(y)), goal);
  assert.deepEqual(world.path(road[0], goal)?.cells.at(-1), goal);

  world.edit([goal], "water");
  look().forEach((now, part) => assert.notDeepEqual(now, looked[part]));
  assert.equal(world.path(road[0], goal), null);
  assert.deepEqual([world.undo(), world.undo(), world.digest, look()], [true, false, before, looked]);
});

test("what is wrong gets a message, and the module goes on", () => {
  const world = hexworld.generate(SMALL), before = world.digest;
  refuses(() => hexworld.generate({rowz: 3}), "argument", /rowz.*rows/);
  refuses(() => hexworld.generate({rows: 2 ** 32 + 5}), "argument", /rows/);
  refuses(() => hexworld.generate({preset: "moon"}), "argument", /moon/);
  refuses(() => hexworld.generate({seed: 2 ** 60}), "argument", /bigint/);
  refuses(() => hexworld.generate({title: "a\0b"}), "argument", /NUL/);
  refuses(() => hexworld.generate({terrain: "[x"}), "input", /1/);
  refuses(() => world.crop([0, 0, 0, 0]), "argument", /no cells/);
  refuses(() => world.crop([2 ** 32, 0, 5, 5]), "argument", /whole numbers/);
  refuses(() => world.cell([40, 0]), "argument", /no cell 40,0/);
  refuses(() => world.readPlane("colour"), "argument", /elevation/);
  refuses(() => world.zoom(3), "argument", /power of two/);
  refuses(() => world.edit([[1, 1], [99, 1]], "sand"), "argument", /99/);
  refuses(() => world.painter().draw({width: 2 ** 16, height: 2 ** 16}), "limit", /ask for a part/);
  assert.equal(world.digest, before);
});

test("an observer that throws cancels, and one that calls the module is refused", () => {
  assert.throws(() => hexworld.generate(SMALL, {onProgress() { throw new RangeError("stop"); }}), RangeError);
  refuses(() => hexworld.generate(SMALL, {onProgress: () => hexworld.generate()}), "argument", /observer/);
  assert.equal(hexworld.generate(SMALL).digest, digestOf(SMALL));
});

test("what is freed is refused, what borrows it lives on, and memory is used again", async () => {
  const own = await load();
  const world = own.generate({...SMALL, rows: 200, cols: 300}), painter = world.painter(), zoom = world.zoom(64);
  const drawn = painter.draw({shrink: 5}), cell = zoom.cell([6400, 9600]);
  refuses(() => world.edit([[1, 1]], "sand"), "argument", /zoom/);
  world.free();
  refuses(() => world.digest, "argument", /freed/);

  const sizes = [1, 2, 3, 4, 5, 6, 7, 8].map(() => {
    own.generate({rows: 500, cols: 500}).free();
    return own.memoryBytes();
  });
  assert.equal(sizes.at(-1), sizes[2]);
  assert.deepEqual([painter.draw({shrink: 5}), zoom.cell([6400, 9600])], [drawn, cell]);
});
