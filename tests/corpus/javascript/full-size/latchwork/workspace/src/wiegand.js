const parity = (bits) => [...bits].filter((bit) => bit === "1").length % 2;

/** Even parity, 8 bits of facility, 16 of card number, odd parity. Null for a damaged frame. */
export function decodeWiegand(frame) {
  if (!/^[01]{26}$/.test(frame)) return null;
  if (parity(frame.slice(0, 13)) !== 0 || parity(frame.slice(13)) !== 1) return null;
  return { facility: parseInt(frame.slice(1, 9), 2), card: parseInt(frame.slice(9, 25), 2) };
}

export function encodeWiegand({ facility, card }) {
  if (facility >>> 8 || card >>> 16) throw new RangeError("does not fit in 26 bits");
  const body = facility.toString(2).padStart(8, "0") + card.toString(2).padStart(16, "0");
  return `${parity(body.slice(0, 12))}${body}${1 - parity(body.slice(12))}`;
}
