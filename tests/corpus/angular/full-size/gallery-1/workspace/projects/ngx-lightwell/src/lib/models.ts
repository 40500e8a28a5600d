export interface Photo {
  id: string;
  src: string;
  thumb?: string;
  alt: string;
  caption?: string;
  width: number;
  height: number;
}

export interface Point {
  x: number;
  y: number;
}

/** Where one photo sits in the grid, in pixels from its top left corner. */
export interface Tile {
  left: number;
  top: number;
  width: number;
  height: number;
}

export interface SlideshowOptions {
  /** How long each photo stays, in milliseconds. */
  interval: number;
  /** Hold the current photo while the pointer is over it. */
  pauseOnHover: boolean;
}
