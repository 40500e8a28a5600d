import { type Hsva, type Rgb, clamp, fromHsl, fromRgb, toHsl, toRgb } from './space';

export type Notation = 'hex' | 'rgb' | 'hsl';

const NAMED = new Map([
  ['black', '000'],
  ['white', 'fff'],
  ['red', 'f00'],
  ['teal', '008080'],
  ['navy', '000080'],
  ['gold', 'ffd700'],
  ['tomato', 'ff6347'],
  ['transparent', '0000'],
]);

function readHex(digits: string): Hsva | null {
  if (!/^([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/.test(digits)) return null;
  const full = digits.length <= 4 ? digits.replace(/./g, '$&$&') : digits;
  const [red, green, blue, alpha = 255] = full.match(/../g)!.map((pair) => parseInt(pair, 16));
  return fromRgb([red, green, blue], alpha / 255);
}

function readFunction(name: string, body: string): Hsva | null {
  const words = body.trim().split(/[\s,/]+/);
  if (words.length < 3 || words.length > 4 || words.some((word) => Number.isNaN(parseFloat(word)))) return null;
  const part = (word: string, whole: number) => clamp(parseFloat(word) / (word.endsWith('%') ? 100 : whole));
  const alpha = words[3] ? part(words[3], 1) : 1;
  if (name === 'hsl') return fromHsl(parseFloat(words[0]), part(words[1], 100), part(words[2], 100), alpha);
  return fromRgb(words.slice(0, 3).map((word) => part(word, 255) * 255) as Rgb, alpha);
}

export function parseColour(text: string): Hsva | null {
  const source = text.trim().toLowerCase();
  const call = /^(rgb|hsl)a?\((.*)\)$/.exec(source);
  return call ? readFunction(call[1], call[2]) : readHex(NAMED.get(source) ?? source.replace(/^#/, ''));
}

export function formatColour(colour: Hsva, notation: Notation = 'hex'): string {
  const opaque = colour.a === 1;
  if (notation === 'hex') {
    const bytes = [...toRgb(colour), ...(opaque ? [] : [Math.round(colour.a * 255)])];
    return '#' + bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('');
  }
  const tail = opaque ? '' : ` / ${+colour.a.toFixed(2)}`;
  if (notation === 'rgb') return `rgb(${toRgb(colour).join(' ')}${tail})`;
  const { h, s, l } = toHsl(colour);
  return `hsl(${Math.round(h)} ${Math.round(s * 100)}% ${Math.round(l * 100)}%${tail})`;
}
