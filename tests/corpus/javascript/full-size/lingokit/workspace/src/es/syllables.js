const NUCLEUS = /[iuü]?[aeoáéó][iu]?|[iuü]{1,2}|[íú]/g;
const ONSET = /(?:ch|ll|rr|[pbfcg][lr]|[td]r|.)?$/;

/** Divide a word and say which part carries the stress. */
export function syllables(word) {
  const text = word.toLowerCase();
  const nuclei = [...text.matchAll(NUCLEUS)];
  const starts = nuclei.map((nucleus, index) => {
    if (index === 0) return 0;
    const previous = nuclei[index - 1];
    const between = text.slice(previous.index + previous[0].length, nucleus.index);
    return nucleus.index - ONSET.exec(between)[0].length;
  });
  const parts = starts.map((start, index) => text.slice(start, starts[index + 1]));
  const written = parts.findIndex((part) => /[áéíóú]/.test(part));
  const natural = parts.length - (/[aeiouns]$/.test(text) ? 2 : 1);
  return { parts, stress: written >= 0 ? written : Math.max(0, natural) };
}
