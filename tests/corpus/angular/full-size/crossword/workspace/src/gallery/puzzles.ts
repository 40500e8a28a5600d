import type { PuzzleSource } from '@inkwell/crossword';

export const PUZZLES = {
  monday: {
    rows: ['CRAFT', 'H#L#R', 'ALIBI', 'S#E#E', 'MINDS'],
    across: ['Boat, or skill', 'Proof of being elsewhere', 'Objects to'],
    down: ['Deep gap', 'Visitor from space', 'Has a go'],
  },
  tuesday: {
    rows: ['PLANT', 'I#P#E', 'LAPIS', 'O#L#T', 'TEENS'],
    across: ['Factory, or fern', 'Blue stone, for short', 'Years after twelve'],
    down: ['Cockpit worker', 'Orchard fruit', 'Exams'],
  },
} satisfies Record<string, PuzzleSource>;
