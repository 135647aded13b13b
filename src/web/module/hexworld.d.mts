/** hexworld: a hex world generator, as WebAssembly. It runs in Node, in a page and in a worker. */

export type Cell = readonly [row: number, col: number];
export type Region = readonly [row: number, col: number, rows: number, cols: number];

export type PlaneValues =
  Uint8Array | Int8Array | Uint16Array | Int16Array | Uint32Array | Int32Array | BigInt64Array | Float32Array | Float64Array;

export type View = "tiles" | "height" | "temperature" | "humidity" | "rivers" | "relief" | "realms";

export type ErrorKind = "argument" | "input" | "limit" | "memory" | "write" | "gpu" | "cancelled" | "not found";

/** Every failure. The message is one line, with the cause and the fix. */
export class HexworldError extends Error {
  readonly kind: ErrorKind;
}

/** A preset, and then any of the program's parameters by name. `undefined` leaves one out. */
export interface Settings {
  preset?: string;
  /** Past 2^53, give a bigint or text. */
  seed?: number | bigint | string;
  rows?: number | string;
  cols?: number | string;
  /** Terrain types: "extra", or the text of a terrain file. */
  terrain?: string;
  /** Make cells only when they are read. A world of over 2^26 cells is always sparse. */
  sparse?: boolean;
  /** Make only this block of the world. */
  crop?: Region;
  [parameter: string]: string | number | bigint | boolean | Region | readonly string[] | undefined;
}

export interface Observer {
  onProgress?(stage: string, fractionOfStage: number): void;
  /** Without this, warnings go to the console. */
  onWarning?(message: string): void;
}

export interface CellFacts {
  /** The hex's number on printed maps: its column and its row, from 0101. */
  label: string;
  terrain: string;
  elevation: number;
  /** Drawing offset in pixels; negative is up. */
  dy: number;
  /** Dice number, or 0. */
  number: number;
  temperature: number;
  humidity: number;
  /** A bit for each edge that a river crosses, clockwise from the east. */
  riverEdges: number;
}

export interface Place {
  kind: string;
  name: string;
  cell: Cell;
  /** From 0, which matters from afar, to 3. */
  rank: number;
  /** Of a town or a realm, an index into `places.realms`; otherwise -1. */
  realm: number;
}

/** Each list is made when it is first read. */
export interface Places {
  readonly towns: Place[];
  readonly sites: Place[];
  readonly landmarks: Place[];
  readonly resources: Place[];
  readonly starts: Place[];
  readonly realms: Place[];
  readonly roads: Cell[][];
  readonly seaRoutes: Cell[][];
}

export interface Pixels {
  width: number;
  height: number;
  /** RGBA, row after row, as `new ImageData(data, width)` takes it. */
  data: Uint8ClampedArray;
}

export interface Painter {
  /** Of the whole picture. */
  readonly width: number;
  readonly height: number;
  /** Draws a rectangle of the picture halved `shrink` times, in the halved picture's pixels; by default all of it. */
  draw(part?: {x?: number, y?: number, width?: number, height?: number, shrink?: number}): Pixels;
  cellAt(x: number, y: number): Cell | null;
  centreOf(cell: Cell): [x: number, y: number] | null;
  free(): void;
}

export interface World {
  readonly rows: number;
  readonly cols: number;
  readonly wrap: boolean;
  readonly seaElevation: number;
  readonly isSparse: boolean;
  /** Where in the whole world a crop starts. */
  readonly origin: Cell;
  /** Every parameter, as it would be typed. */
  readonly settings: Record<string, string>;
  /** The name of each code of the planes `tile` and `terrain`. */
  readonly terrainNames: string[];
  /** What `hexworld --digest` prints. It reads every cell. */
  readonly digest: string;
  /** Copies of the planes, row after row. Each is made when it is first read, and again after an edit. */
  readonly planes: Readonly<Record<string, PlaneValues>>;
  /** If `hasLesserPlaces`, these are only the greatest: ask `placesIn` for the others. */
  readonly places: Places;
  readonly hasLesserPlaces: boolean;

  readPlane(name: string, region?: Region): PlaneValues;
  placesIn(region: Region): Places;
  cell(cell: Cell): CellFacts;
  /** A block as a world of its own. If it starts on an odd row it has an empty row above, to keep the stagger. */
  crop(region: Region): World;
  crop(row: number, col: number, rows: number, cols: number): World;
  /** The same land at 2, 4 and so on to 64 times the rows and columns, or at 1/2 to 1/1024 of them. */
  zoom(factor: number, region?: Region): World;
  /** A cheapest route, or null. With `fast` it is nearly the cheapest, and far quicker on a large world. */
  path(from: Cell, to: Cell, options?: {fast?: boolean}): {cells: Cell[], cost: number} | null;
  /** Paints cells with a terrain, all or none. Heights, rivers and dice follow. */
  edit(cells: readonly Cell[], terrain: string): void;
  undo(): boolean;
  /** Pictures have no names. */
  painter(options?: {view?: View, scale?: number, numbers?: boolean}): Painter;
  /** How many bytes of cells a sparse world keeps. */
  setCacheSize(bytes: number): void;
  /** Gives its memory back now, and not when it is collected. */
  free(): void;
}

export interface Hexworld {
  readonly version: string;
  readonly presets: {name: string, help: string}[];
  readonly parameters: {name: string, default: string, range: string, help: string}[];
  generate(settings?: Settings, observer?: Observer): World;
  /** The rows and columns that the world would have. It checks the settings, and makes nothing. */
  sizeOf(settings?: Settings): [rows: number, cols: number];
  /** The settings as a file for `hexworld --config`. */
  configFile(settings?: Settings): string;
  /** How many bytes the module has taken. WebAssembly never gives any back. */
  memoryBytes(): number;
}

/** `wasm` is hexworld.wasm, if it is not beside the module. */
export function load(options?: {wasm?: URL | string | BufferSource | WebAssembly.Module}): Promise<Hexworld>;
