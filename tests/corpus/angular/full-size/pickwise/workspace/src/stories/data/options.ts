import type { Option } from 'pickwise';

const slug = (label: string) => label.toLowerCase().replace(/\W+/g, '-');

export const LANGUAGES: Option[] = [
  { id: 'eu', label: 'Basque', detail: 'Euskara' },
  { id: 'br', label: 'Breton', detail: 'Brezhoneg' },
  { id: 'kw', label: 'Cornish', detail: 'Kernewek', disabled: true },
  { id: 'da', label: 'Danish', detail: 'Dansk' },
  { id: 'nl', label: 'Dutch', detail: 'Nederlands' },
  { id: 'fi', label: 'Finnish', detail: 'Suomi' },
  { id: 'de', label: 'German', detail: 'Deutsch' },
  { id: 'gn', label: 'Guaraní', detail: "Avañe'ẽ" },
  { id: 'ga', label: 'Irish', detail: 'Gaeilge' },
  { id: 'gv', label: 'Manx', detail: 'Gaelg', disabled: true },
  { id: 'mi', label: 'Māori', detail: 'Te reo' },
  { id: 'nb', label: 'Norwegian Bokmål', detail: 'Norsk' },
  { id: 'ro', label: 'Romanian', detail: 'Română' },
  { id: 'gd', label: 'Scottish Gaelic', detail: 'Gàidhlig' },
  { id: 'es', label: 'Spanish', detail: 'Español' },
  { id: 'cy', label: 'Welsh', detail: 'Cymraeg' },
];

export const SUBJECTS: Option[] = [
  'Archaeology',
  'Beekeeping',
  'Canals',
  'Family history',
  'Folk music',
  'Geology',
  'Maps',
  'Poetry',
  'Railways',
  'Textiles',
].map((label) => ({ id: slug(label), label }));

export const BRANCHES: Option[] = [
  ['Abbey Road', 'North'],
  ['Ashfield', 'North'],
  ['Bridge End', 'Centre'],
  ['Bridgewater', 'West'],
  ['Castle Hill', 'Centre'],
  ['Castlegate', 'East'],
  ['Harbourside', 'South'],
  ['Marsh Lane', 'East'],
  ['Market Cross', 'Centre'],
  ['Westbridge', 'West'],
].map(([label, detail]) => ({ id: slug(label), label, detail }));
