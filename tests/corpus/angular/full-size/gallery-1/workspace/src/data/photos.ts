import type { Photo } from 'ngx-lightwell';

export interface Snapshot extends Photo {
  trip: string;
  taken: string;
}

function landscape(width: number, height: number, hue: number): string {
  const ridge = [0, 0.2, 0.45, 0.7, 1]
    .map((x, n) => `${x * width},${height * (0.55 + 0.15 * Math.sin(hue + n * 2))}`)
    .join(' ');
  const svg =
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">` +
    `<rect width="100%" height="100%" fill="hsl(${hue} 60% 78%)"/>` +
    `<circle cx="${width * 0.7}" cy="${height * 0.25}" r="${height / 12}" fill="white"/>` +
    `<polygon points="0,${height} ${ridge} ${width},${height}" fill="hsl(${hue} 35% 30%)"/></svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

const SHOTS: [alt: string, width: number, height: number, trip: string, taken: string][] = [
  ['Harbour at low tide', 1800, 1200, 'Coast', '2024-04-06'],
  ['Lighthouse stairs', 1000, 1500, 'Coast', '2024-04-06'],
  ['Dunes after rain', 2400, 1000, 'Coast', '2024-04-07'],
  ['Rock pool', 1200, 1200, 'Coast', '2024-04-08'],
  ['First light on the ridge', 1920, 1080, 'Hills', '2024-07-19'],
  ['Cairn', 1200, 1600, 'Hills', '2024-07-19'],
  ['The whole valley', 3000, 900, 'Hills', '2024-07-20'],
  ['Tarn', 1600, 1200, 'Hills', '2024-07-21'],
  ['Beech avenue', 1000, 1500, 'Woods', '2024-10-26'],
  ['Mist between trunks', 1800, 1200, 'Woods', '2024-10-26'],
  ['Footbridge', 1600, 1200, 'Woods', '2024-10-26'],
];

export const PHOTOS: Snapshot[] = SHOTS.map(([alt, width, height, trip, taken], n) => ({
  id: `photo-${n + 1}`,
  src: landscape(width, height, (n * 47 + 190) % 360),
  caption: `${alt} (${trip})`,
  alt,
  width,
  height,
  trip,
  taken,
}));
