// How the site cuts up a world.

export const TILE_SIDE = 256;
export const NAME_SIDE = 512;
export const BLOCK_SIDE = 32;

/** From so many halvings of the picture, it is relief and realms, and no longer tile art. */
export const RELIEF_FROM_SHRINK = 2;
