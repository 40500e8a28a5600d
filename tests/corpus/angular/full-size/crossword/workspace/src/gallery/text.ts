import type { Entry, Fault } from '@inkwell/crossword';

const FAULTS: Record<Fault['rule'], string> = {
  symmetry: 'No matching block opposite',
  connected: 'Cut off from the rest',
  'short-word': 'In a word that is too short',
  unchecked: 'Not crossed by enough words',
};

export function clueHeading(entry: Entry | undefined): string {
  return entry ? `${entry.number} ${entry.direction}: ${entry.clue}` : '';
}

export function squareName(square: number, width: number): string {
  return String.fromCharCode(65 + (square % width)) + (Math.floor(square / width) + 1);
}

export function faultLine({ rule, squares }: Fault, width: number): string {
  const names = squares.slice(0, 6).map((square) => squareName(square, width));
  const more = squares.length - names.length;
  return `${FAULTS[rule]}: ${names.join(', ')}${more > 0 ? ` and ${more} more` : ''}`;
}

export function stopwatch(seconds: number): string {
  return [Math.floor(seconds / 60), seconds % 60].map((part) => `${part}`.padStart(2, '0')).join(':');
}
