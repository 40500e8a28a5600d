const ACCENTED = { á: "a", é: "e", í: "i", ó: "o", ú: "u" };
const PLURAL_ARTICLE = { el: "los", la: "las", un: "unos", una: "unas" };

function pluralWord(word) {
  if (PLURAL_ARTICLE[word]) return PLURAL_ARTICLE[word];
  if (/[aeiouáéó]$/.test(word)) return `${word}s`;
  if (word.endsWith("z")) return `${word.slice(0, -1)}ces`;
  // The extra syllable makes a final written accent unnecessary.
  if (/[áéíóú][ns]$/.test(word)) return word.replace(/[áéíóú](?=[ns]$)/, (vowel) => ACCENTED[vowel]) + "es";
  if (/[aeiou].*[aeiou][sx]$/.test(word)) return word;
  return `${word}es`;
}

/** The plural of a noun with its article and adjectives. Words after "de" are left alone. */
export function pluralOf(phrase) {
  const [head, ...tail] = phrase.trim().toLowerCase().split(" de ");
  return [head.split(/\s+/).map(pluralWord).join(" "), ...tail].join(" de ");
}
