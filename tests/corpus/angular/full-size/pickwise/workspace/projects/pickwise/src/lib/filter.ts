import type { FilterMode, Option } from './option';

function fold(text: string): string {
  return text.normalize('NFD').replace(/\p{Diacritic}/gu, '').toLocaleLowerCase().trim();
}

function rank(option: Option, needle: string, mode: FilterMode): number {
  const at = fold(option.label).indexOf(needle);
  if (at === 0) return 2;
  return at > 0 && mode === 'contains' ? 1 : 0;
}

/** The options that fit a query, with those that begin with it first. */
export function filterOptions(options: readonly Option[], query: string, mode: FilterMode): readonly Option[] {
  const needle = fold(query);
  return options
    .map((option) => ({ option, score: rank(option, needle, mode) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .map(({ option }) => option);
}
