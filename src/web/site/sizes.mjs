// How the site cuts up a world.

export const TILE_SIDE = 256;
export const NAME_SIDE = 512;
export const BLOCK_SIDE = 32;

const WINDOW_PX = 2048;

/**
 * The nearest level that is relief and realms, and not tile art. Art is still legible at a quarter of its size, but
 * a world that is then seen whole is better as relief.
 * @param {WorldDescription} world
 */
export const lastFlatLevel = world => world.top_level - (world.width / 4 <= WINDOW_PX ? 2 : 3);
