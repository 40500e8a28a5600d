const TYPES: Record<string, string> = {
  jpg: 'image/jpeg',
  pdf: 'application/pdf',
  png: 'image/png',
  zip: 'application/zip',
};

export function sampleFile(name: string, kilobytes: number): File {
  return new File([new Uint8Array(kilobytes * 1000)], name, { type: TYPES[name.split('.').pop()!] ?? '' });
}

export const holidayPhotos = () => [
  sampleFile('ferry.jpg', 200),
  sampleFile('harbour.jpg', 400),
  sampleFile('market.jpg', 100),
  sampleFile('lighthouse.png', 300),
  sampleFile('tickets.pdf', 100),
];

export const unevenPair = () => [sampleFile('note.pdf', 100), sampleFile('scans.zip', 900)];

export const troublemakers = () => [sampleFile('flaky.jpg', 50), sampleFile('doomed.jpg', 50), sampleFile('locked.pdf', 50)];
