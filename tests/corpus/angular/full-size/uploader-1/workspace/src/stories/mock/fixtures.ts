type Spec = [name: string, type: string, size: number];

const SETS = {
  album: [
    ['ferry.jpg', 'image/jpeg', 200_000],
    ['harbour.jpg', 'image/jpeg', 400_000],
    ['market.jpg', 'image/jpeg', 100_000],
    ['lighthouse.png', 'image/png', 300_000],
    ['tickets.pdf', 'application/pdf', 100_000],
  ],
  lopsided: [
    ['note.pdf', 'application/pdf', 100_000],
    ['scans.zip', 'application/zip', 900_000],
  ],
  awkward: [
    ['flaky.jpg', 'image/jpeg', 50_000],
    ['doomed.jpg', 'image/jpeg', 50_000],
    ['locked.pdf', 'application/pdf', 50_000],
  ],
} satisfies Record<string, Spec[]>;

export function fixture(set: keyof typeof SETS): File[] {
  const specs: Spec[] = SETS[set];
  return specs.map(([name, type, size]) => new File([new ArrayBuffer(size)], name, { type }));
}
