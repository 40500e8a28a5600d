export interface Paper {
  reference: string;
  title: string;
  year: number;
  /** [word?] is a doubtful reading and {word} was struck out. */
  text: string;
}

export const PAPERS: Paper[] = [
  {
    reference: 'HB/2/10',
    title: 'Harbour dues',
    year: 1791,
    text: 'Received of the sloop [Speedwell?] for {nine} ten tons of slate,\nfour shillings and twopence.',
  },
  {
    reference: 'HB/2/9',
    title: 'Repairs to the north quay',
    year: 1788,
    text: 'To masons, eleven days.\nTo lime and [carriage?] of the same.\nTo ale {for the masons}.',
  },
  {
    reference: 'HB/11/1',
    title: 'Lamp keeper’s complaint',
    year: 1824,
    text: 'The oil sent at Michaelmas is {bad} not fit to burn\nand smokes the glass within the [hour?].',
  },
  {
    reference: 'HB/3/4',
    title: 'Notice to pilots',
    year: 1802,
    text: 'The bar having shifted in the late gales,\nthe white [perch?] is no longer to be trusted.',
  },
];

export interface Run {
  text: string;
  kind: 'clear' | 'doubtful' | 'struck';
}

export function runs(text: string): Run[] {
  return text
    .split(/(\[[^\]]+\?\]|\{[^}]+\})/)
    .filter(Boolean)
    .map((piece): Run => {
      if (piece.startsWith('[')) return { text: piece.slice(1, -2), kind: 'doubtful' };
      if (piece.startsWith('{')) return { text: piece.slice(1, -1), kind: 'struck' };
      return { text: piece, kind: 'clear' };
    });
}
