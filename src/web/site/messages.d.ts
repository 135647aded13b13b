// What the site and its workers say to each other.

/** A preset, and parameters as they would be typed. */
type SiteSettings = Record<string, string>;

interface OpenedWorld {
  world: WorldDescription;
  /** Every parameter, and the same as a file for the program. */
  values: SiteSettings;
  configFile: string;
}

interface Choices {
  presets: {name: string, help: string}[];
  parameterNames: string[];
}

/** A worker answers these one at a time. `start` comes first, and `open` before the last three. */
interface WorkerCalls {
  start(wasm: WebAssembly.Module): Promise<Choices>;
  /** Checks them, and gives every parameter. A random seed is drawn. */
  resolve(settings: SiteSettings): SiteSettings;
  open(settings: SiteSettings): OpenedWorld;
  tile(level: number, x: number, y: number): Promise<ImageBitmap>;
  names(level: number, x: number, y: number): MapName[];
  block(row: number, col: number): CellBlock;
}

type WorkerMessage = {result: any} | {error: string} | {stage: string};
