import type { Photo, Tile } from '../models';

export interface JustifyOptions {
  width: number;
  rowHeight: number;
  gap: number;
}

function heightToFill(ratios: number[], { width, gap }: JustifyOptions): number {
  const total = ratios.reduce((sum, ratio) => sum + ratio, 0);
  return (width - gap * (ratios.length - 1)) / total;
}

/** Rows that fill the width without cropping. An unfinished last row keeps the target height. */
export function justify(photos: readonly Photo[], options: JustifyOptions): Tile[] {
  const tiles: Tile[] = [];
  let row: number[] = [];
  let top = 0;

  const flush = (height: number) => {
    let left = 0;
    for (const ratio of row) {
      tiles.push({ left, top, width: ratio * height, height });
      left += ratio * height + options.gap;
    }
    top += height + options.gap;
    row = [];
  };

  for (const photo of photos) {
    row.push(photo.width / photo.height);
    const height = heightToFill(row, options);
    if (height <= options.rowHeight) flush(height);
  }
  flush(options.rowHeight);
  return tiles;
}
