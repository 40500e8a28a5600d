import { Grade } from "../../lib/index.js";

const PLAIN = { á: "a", é: "e", í: "i", ó: "o", ú: "u", ü: "u" };

function read(text) {
  const words = text.toLowerCase().match(/[a-zñáéíóúü]+/g) ?? [];
  const whole = words.join(" ");
  const flat = whole.replace(/[áéíóúü]/g, (vowel) => PLAIN[vowel]);
  return { whole, flat, core: flat.replace(/^(?:el|l[ao]s|la) /, "") };
}

function oneSlipApart(a, b) {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const [x, y] = [a.slice(at), b.slice(at)];
  if (x.slice(1) === y.slice(1) || x.slice(1) === y || x === y.slice(1)) return true;
  return x[0] === y[1] && x[1] === y[0] && x.slice(2) === y.slice(2);
}

export function teacher(given, solution) {
  const typed = read(given);
  const models = solution.split(" / ").map((model) => ({ model, ...read(model) }));
  const first = (grade, test) => {
    const hit = models.find(test);
    return hit && { grade, model: hit.model };
  };
  return (
    first(Grade.EXACT, ({ whole }) => whole === typed.whole) ??
    first(Grade.ACCENT, ({ flat }) => flat === typed.flat) ??
    first(Grade.ARTICLE, ({ core }) => core === typed.core) ??
    first(Grade.CLOSE, ({ core }) => core.length > 4 && oneSlipApart(typed.core, core)) ??
    first(Grade.WRONG, () => true)
  );
}
