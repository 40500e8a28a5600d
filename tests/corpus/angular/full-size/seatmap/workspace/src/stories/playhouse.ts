import { type Tariff, parseVenue } from 'ngx-seat-map';

export const PLAYHOUSE = parseVenue([
  { label: 'A', tier: 'stalls', plan: '__w_ooxxoooo_w__' },
  { label: 'B', tier: 'stalls', plan: '_oo_oooooxxo_oo_' },
  { label: 'C', tier: 'stalls', plan: 'ooo_xxoooooo_oxx' },
  { label: 'D', tier: 'stalls', plan: 'ooo_oooxxooo_ooo' },
  { label: 'E', tier: 'circle', plan: 'xxo_oooooooo_ooo' },
  { label: 'F', tier: 'circle', plan: 'ooo_ooxxxxoo_ooo' },
  { label: 'G', tier: 'gallery', plan: '____oooxoooo____' },
]);

export const TIER_COLOURS: Record<string, string> = { stalls: '#f6c177', circle: '#9ccfd8', gallery: '#c4a7e7' };

export const TARIFF: Tariff = {
  tiers: { stalls: 4200, circle: 2950, gallery: 1500 },
  concessions: { adult: 1, student: 0.75, child: 0.5 },
  feePerTicket: 150,
  feeCap: 500,
};

export const OFFERS: Record<string, { percent?: number; everyNthFree?: number; minimum: number }> = {
  PREVIEW: { percent: 20, minimum: 1 },
  PARTY: { everyNthFree: 4, minimum: 4 },
};
