import type { Sample } from '@plotline/angular';

export interface Channel {
  name: string;
  colour: string;
  samples: Sample[];
}

function channel(name: string, colour: string, everyHours: number, log: string): Channel {
  const samples = log.split(' ').map((cell, i): Sample => [i * everyHours, cell === '?' ? null : Number(cell)]);
  return { name, colour, samples };
}

export const stations = [
  channel('Valley', '#0f766e', 2, '3.1 2.2 1.4 2.0 6.3 11.8 15.9 17.4 15.2 10.6 7.0 5.1 4.2'),
  channel('Ridge', '#7c3aed', 2, '-1.8 -2.6 -3.4 -2.9 0.2 3.5 ? 7.1 5.8 2.4 0.3 -0.9 -1.5'),
  channel('Coast', '#ea580c', 2, '8.4 8.1 7.7 7.9 9.0 10.8 12.1 12.6 11.9 10.7 9.8 9.1 8.8'),
];

export const generators = [
  channel('Wind', '#0284c7', 3, '420 460 380 300 260 340 480 520 450'),
  channel('Solar', '#eab308', 3, '0 0 40 380 610 470 90 0 0'),
  channel('Diesel', '#57534e', 3, '60 40 150 0 0 0 210 180 70'),
];

export const battery = channel('Battery', '#16a34a', 3, '0 -40 60 -90 -220 -130 160 120 20');
export const pressure = channel('Pressure', '#0f766e', 4, '1013.2 1012.6 1011.1 1009.4 1008.8 1010.3 1012.9');
export const drift = channel('Drift', '#0f766e', 4, '0.011 0.018 0.026 0.031 0.044 0.052 0.067');
export const reference = channel('Reference', '#0f766e', 8, '5 5 5 5');

export const TIDE_HOURS = 240;

export const tide: Sample[] = [];
for (let hour = 0; hour <= TIDE_HOURS; hour++) {
  const wave = (period: number) => Math.cos((hour / period) * 2 * Math.PI);
  tide.push([hour, 2.8 + 1.6 * wave(12.42) + 0.5 * wave(12)]);
}
