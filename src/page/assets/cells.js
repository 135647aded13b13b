// The world's cells, and where they are in the picture. A page on the disk may not fetch data, but it may run
// scripts, so each block of cells is a script that calls cellsLoaded.
"use strict";

const RIVER_BIT = 0x80;
const DIGITS_PER_CELL = 4; // In hexadecimal: the terrain's code with RIVER_BIT, then the lift.
const MOST_BLOCKS = 256;
const blocks = new Map();

function cellsLoaded(key, rows) {
  blocks.get(key)?.resolve(rows);
}

function loadBlock(key) {
  if (!blocks.has(key)) {
    if (blocks.size >= MOST_BLOCKS) {
      blocks.delete(blocks.keys().next().value);
    }
    const block = {};
    block.rows = new Promise(resolve => block.resolve = resolve);
    blocks.set(key, block);

    const script = document.createElement("script");
    script.src = `map_page/cells/${key}.js`;
    script.onload = script.onerror = () => {
      block.resolve([]); // A shard that has not run leaves a block missing.
      script.remove();
    };
    document.head.append(script);
  }
  return blocks.get(key).rows;
}

// Null where there is no cell.
async function cellAt(row, col) {
  const {cells, block_side: side} = world;
  const down = row - cells.row, across = col - cells.col;
  if (!(down >= 0 && down < cells.rows && across >= 0 && across < cells.cols)) {
    return null;
  }
  const rows = await loadBlock(`${Math.floor(down / side)}_${Math.floor(across / side)}`);
  const start = across % side * DIGITS_PER_CELL;
  const value = parseInt(rows[down % side]?.slice(start, start + DIGITS_PER_CELL), 16);
  const code = value >> 8 & ~RIVER_BIT;
  return code > 0 ? {row, col, terrain: world.terrain[code], river: value >> 8 >= RIVER_BIT, lift: value & 0xff}
                  : null;
}

// The corner of a cell's sprite, in pixels before the picture is enlarged.
function cornerOf({row, col, lift}) {
  return {x: world.left + col * world.step_x + (row & 1) * world.row_off_x,
          y: world.top + row * world.step_y - lift};
}

// In pixels of the full picture.
function centreOf(cell) {
  const {x, y} = cornerOf(cell);
  return {x: (x + world.centre_x) * world.scale, y: (y + world.centre_y) * world.scale};
}

// Of the cells whose ground covers a pixel of the full picture, the one drawn last.
async function cellUnder(pixel) {
  if (pixel.x < 0 || pixel.y < 0 || pixel.x >= world.width || pixel.y >= world.height) {
    return null;
  }
  const x = Math.floor(pixel.x / world.scale), y = Math.floor(pixel.y / world.scale);
  const lastRow = Math.floor((y - world.top + world.most_lift) / world.step_y);
  const firstRow = Math.floor((y - world.top - world.ground.length) / world.step_y);
  const lastCol = Math.floor((x - world.left) / world.step_x);
  const firstCol = Math.floor((x - world.left - world.row_off_x - world.tile_w) / world.step_x);

  for (let row = lastRow; row >= firstRow; row--) {
    for (let col = lastCol; col >= firstCol; col--) {
      const cell = await cellAt(row, col);
      const corner = cell && cornerOf(cell);
      const span = cell && world.ground[y - corner.y];
      if (span && x - corner.x >= span[0] && x - corner.x < span[1]) {
        return cell;
      }
    }
  }
  return null;
}
