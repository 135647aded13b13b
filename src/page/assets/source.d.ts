// What the zoomable page needs of a source, and what it offers to a site. These types are global.
//
// A page is index.html, with the other files of this folder, leaflet.min.js and leaflet.css in map_page/ beside it.
// In index.html, the line <!-- SOURCE --> is replaced by the scripts that make a source and call
//
//     showMap(source: MapSource): void
//
// It may be called again with another source; all requests to the earlier one are then aborted. The view and the
// chosen hex are taken from the address. The global `page`, a MapPage, works before the first call too.

interface MapSource {
  /** What page_describe wrote, parsed. */
  world: WorldDescription;

  /** The `side` of each of the three requests below: pixels, pixels and cells. */
  tileSide: number;
  nameSide: number;
  blockSide: number;

  /** The tiles of this level and of those below it are of relief, in which no cell is lifted or has a sprite. */
  lastFlatLevel?: number;

  // A request is aborted when its answer is no longer wanted; it may then settle in any way, or never. One that is
  // rejected otherwise gets a message, with that of its Error, and is made again later. Nothing beyond the picture is
  // asked for. The page keeps the answers, and asks for the middle of the view first.

  /** The square at tileSide times x, y of a level. It may be cut at the picture's edge. The page closes a bitmap. */
  tile(level: number, x: number, y: number, signal: AbortSignal): Promise<HTMLImageElement | ImageBitmap>;
  /** What page_names wrote, parsed. */
  names(level: number, x: number, y: number, signal: AbortSignal): Promise<MapName[]>;
  /** What page_block wrote, parsed. */
  block(row: number, col: number, signal: AbortSignal): Promise<CellBlock>;

  /** More results than those of world.places, and of the names that have been seen. */
  search?(text: string, signal: AbortSignal): Promise<Place[]>;

  /**
   * The keys of the address that say which world this is, such as "seed". While any differs from what it was at
   * showMap, the page neither follows the address nor writes to it: the site, on "hashchange", shows another source.
   */
  addressKeys?: string[];
}

/**
 * The body's data-state is "loading" until all tiles and names in view are drawn, and while progress is shown; then
 * "ready". It is "failed" while a request waits to be made again, and if progress ends with no map. A spinner shows
 * while it is "loading".
 */
interface MapPage {
  /** Shows a message until it is dismissed or replaced, or showMap is called. "" removes it. */
  showMessage(text: string): void;
  /** Shows a bar, with `done` from 0 to 1 if that is known, until hideProgress or showMap. */
  showProgress(text: string, done?: number): void;
  hideProgress(): void;

  /** Adds a button to the toolbar. `text` is one short word, and `title` says what it does. */
  addButton(id: string, text: string, title: string, onClick: () => void): HTMLButtonElement;
  /**
   * Adds such a button, which opens and closes a panel with `title` and `content`: at the side, or on a phone at the
   * bottom. One is open at a time. Labels, inputs, selects and buttons in it are styled; class "primary" stands out.
   */
  addPanel(id: string, text: string, title: string, content: HTMLElement): {open(): void, close(): void};

  /** Saves the view, with its names, as a PNG. If the browser forbids that, as from the disk, it shows a message. */
  downloadPicture(fileName: string): Promise<void>;
  download(fileName: string, content: Blob): void;

  /** The address's hash. The page's own keys are "cell", "at" and "zoom"; it keeps all others. */
  address(): URLSearchParams;
  /**
   * Sets keys, or with null removes them; as a new step for Back if `isStep`. It fires no "hashchange". For a new
   * world in full view, remove the page's own keys too, and then call showMap.
   */
  changeAddress(changes: Record<string, string | null>, isStep: boolean): void;
}

/** Rows and columns are the world's own. Users count from `origin`, which is not 0, 0 on a crop. */
interface WorldDescription {
  /** May be "". */
  title: string;
  /** Such as "6 mi"; `amount` is 0 if there is none. */
  hex_size: {amount: number, unit: string};
  origin: [row: number, col: number];
  label_digits: number;
  /** Those that show in the picture. Blocks are counted from the first. */
  cells: {row: number, col: number, rows: number, cols: number};

  /** The full picture, which is that of `top_level`. Each level below is half the size, rounded up. */
  width: number;
  height: number;
  top_level: number;
  /** The full picture is enlarged so many times. The lengths below are from before that. */
  scale: number;
  /** The corner of the sprite of cell 0, 0, if it is not lifted. */
  left: number;
  top: number;
  step_x: number;
  step_y: number;
  row_off_x: number;
  tile_w: number;
  tile_h: number;
  /** The middle of a cell's face in its sprite, and its height. */
  centre_x: number;
  centre_y: number;
  face_h: number;
  most_lift: number;
  /** For each sprite, the lengths of its runs of clear and of drawn pixels in turn, row after row. */
  masks: number[][];

  /** Titles, by a terrain's code. */
  terrain: string[];
  has_names: boolean;
  /** Whether the world has named places that `places` lacks. */
  has_more_places: boolean;
  /** The greatest named places, realms among them. */
  places: Place[];
}

interface Place {
  type: "town" | "site" | "landmark" | "resource" | "start" | "realm";
  kind: string;
  /** May be "" in a block. */
  name: string;
  /** From 0, which matters most, to 3. */
  rank: number;
  row: number;
  col: number;
  /** About how many cells a realm or a landmark spans; otherwise 0. */
  width: number;
}

interface MapName extends Place {
  /** The middle of its cell in the full picture. From afar the lift is left out. */
  x: number;
  y: number;
  /** Among the names of one level, the lowest gets its room first. */
  order: number;
}

/** Cells are numbered row by row within the block, which is cut at the edge of world.cells. */
interface CellBlock {
  rows: number;
  cols: number;
  /**
   * Nine hexadecimal digits a cell: two for the terrain's code, which is 0 where there is no cell or fog covers it;
   * two for the lift; four for the mask; and one of flags: 8 water, 1 a river or on water a lake, 2 a road or a
   * sea route, 4 a main one.
   */
  cells: string;
  /** The sprites of places, which are drawn over all ground: a cell's number and a mask, in turn. */
  marks: number[];
  realms: Areas;
  /** Named lakes and seas. */
  waters: Areas;
  /** All but realms. */
  places: Place[];
}

interface Areas {
  /** In turn, a number of cells, and 1 more than their index in `list`, or 0 for none. */
  runs: number[];
  /** Only a realm has a colour, which is CSS. */
  list: {name: string, kind: string, colour?: string}[];
}
