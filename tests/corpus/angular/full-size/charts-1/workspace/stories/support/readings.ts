import type { Series } from 'ngx-traces';

const COLOURS = ['#2563c9', '#d9730d', '#1b8a5a', '#9b3fb5'];

function toSeries(columns: Record<string, (number | null)[]>, hoursApart: number): Series[] {
  return Object.entries(columns).map(([label, values], index) => ({
    id: label.toLowerCase().replace(/\W+/g, '-'),
    label,
    colour: COLOURS[index % COLOURS.length],
    points: values.map((y, position) => ({ x: position * hoursApart, y })),
  }));
}

/** Air temperature at three weather stations, every two hours. */
export const TEMPERATURES = toSeries(
  {
    Valley: [3.1, 2.2, 1.4, 2.0, 6.3, 11.8, 15.9, 17.4, 15.2, 10.6, 7.0, 5.1, 4.2],
    Ridge: [-1.8, -2.6, -3.4, -2.9, 0.2, 3.5, null, 7.1, 5.8, 2.4, 0.3, -0.9, -1.5],
    Coast: [8.4, 8.1, 7.7, 7.9, 9.0, 10.8, 12.1, 12.6, 11.9, 10.7, 9.8, 9.1, 8.8],
  },
  2,
);

/** Kilowatts on the island's grid. The battery is negative while it charges. */
export const POWER = toSeries(
  {
    Wind: [420, 460, 380, 300, 260, 340, 480, 520, 450],
    Solar: [0, 0, 40, 380, 610, 470, 90, 0, 0],
    Diesel: [60, 40, 150, 0, 0, 0, 210, 180, 70],
    Battery: [0, -40, 60, -90, -220, -130, 160, 120, 20],
  },
  3,
);

export const PRESSURE = toSeries({ Pressure: [1013.2, 1012.6, 1011.1, 1009.4, 1008.8, 1010.3, 1012.9] }, 4);
export const DRIFT = toSeries({ Drift: [0.011, 0.018, 0.026, 0.031, 0.044, 0.052, 0.067] }, 4);
export const FLAT = toSeries({ Reference: [5, 5, 5, 5] }, 8);

/** Ten days of sea level, from the two main tidal constituents. */
export const SEA_LEVEL = toSeries(
  {
    'Sea level': Array.from({ length: 241 }, (_, hour) => {
      const lunar = 1.6 * Math.cos((2 * Math.PI * hour) / 12.42);
      const solar = 0.5 * Math.cos((2 * Math.PI * hour) / 12);
      return Number((2.8 + lunar + solar).toFixed(2));
    }),
  },
  1,
);
