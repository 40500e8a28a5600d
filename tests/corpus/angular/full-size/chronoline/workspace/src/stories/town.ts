import type { Entry, Span } from 'chronoline';

// The history of a river town that does not exist.
export const ALL_TIME: Span = { from: 1000, to: 2040 };

export const PERIODS: Entry[] = [
  { id: 'priory', title: 'The priory', start: 1120, end: 1538, theme: 'building' },
  { id: 'wool', title: 'Wool staple', start: 1290, end: 1610, theme: 'trade' },
  { id: 'walls', title: 'Town walls', start: 1290, end: 1760, theme: 'building' },
  { id: 'fairs', title: 'Frost fairs', start: 1565, end: 1814, theme: 'weather' },
  { id: 'tanning', title: 'Tanneries', start: 1640, end: 1931, theme: 'trade' },
  { id: 'canal', title: 'Canal traffic', start: 1794, end: 1948, theme: 'trade' },
  { id: 'railway', title: 'Branch line', start: 1861, end: 1964, theme: 'building' },
];

export const MOMENTS: Entry[] = [
  { id: 'ford', title: 'Ford recorded', start: 1086, theme: 'building' },
  { id: 'charter', title: 'Market charter', start: 1227, theme: 'trade' },
  { id: 'rains', title: 'The wet years', start: 1315, theme: 'weather' },
  { id: 'bridge', title: 'Stone bridge', start: 1412, theme: 'building' },
  { id: 'surge', title: 'Great flood', start: 1607.08, theme: 'weather' },
  { id: 'storm', title: 'Spire blown down', start: 1703.9, theme: 'weather' },
  { id: 'spire', title: 'Spire rebuilt', start: 1711, theme: 'building' },
  { id: 'bank', title: 'First bank', start: 1788, theme: 'trade' },
  { id: 'exchange', title: 'Corn exchange', start: 1854, theme: 'trade' },
  { id: 'gas', title: 'Gas lamps', start: 1857, theme: 'building' },
  { id: 'library', title: 'Free library', start: 1866, theme: 'building' },
  { id: 'snow', title: 'Cut off by snow', start: 1947.1, theme: 'weather' },
  { id: 'thaw', title: 'Thaw flood', start: 1947.22, theme: 'weather' },
  { id: 'barrier', title: 'Flood barrier', start: 2004, theme: 'building' },
];

export const HISTORY = [...PERIODS, ...MOMENTS];

export const NOTES: Record<string, string> = {
  priory: 'Only the gatehouse and the fish ponds remain.',
  wool: 'Fleeces went downriver and wine came back.',
  charter: 'The market is still held on the same day of the week.',
  bridge: 'Five arches, one of them since buried under the quay.',
  surge: 'The height of the water is cut into the church porch.',
  library: 'Paid for by a penny on the rates, after two refusals.',
};
