import { createHmac, timingSafeEqual } from "node:crypto";

const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567";
const PERIOD = 30_000;

function fromBase32(text) {
  const bits = [...text.toUpperCase().replace(/[\s=]/g, "")].map((char) => {
    const value = ALPHABET.indexOf(char);
    if (value < 0) throw new SyntaxError("the secret is not base32");
    return value.toString(2).padStart(5, "0");
  });
  return Buffer.from((bits.join("").match(/.{8}/g) ?? []).map((byte) => parseInt(byte, 2)));
}

export function totp(secret, at, digits = 6) {
  const counter = Buffer.alloc(8);
  counter.writeBigUInt64BE(BigInt(Math.floor(at / PERIOD)));
  const mac = createHmac("sha1", fromBase32(secret)).update(counter).digest();
  const value = mac.readUInt32BE(mac.at(-1) & 0x0f) & 0x7fffffff;
  return String(value % 10 ** digits).padStart(digits, "0");
}

/** The time step that the code belongs to, or null. Allows for a clock `drift` steps out. */
export function verifyTotp(secret, code, at, { drift = 1 } = {}) {
  const typed = String(code ?? "").replaceAll(" ", "");
  if (!/^\d{6}$/.test(typed)) return null;
  const now = Math.floor(at / PERIOD);
  for (let step = now - drift; step <= now + drift; step++) {
    if (timingSafeEqual(Buffer.from(typed), Buffer.from(totp(secret, step * PERIOD)))) return step;
  }
  return null;
}

export function enrolmentUri(secret, issuer, account) {
  const label = `${encodeURIComponent(issuer)}:${encodeURIComponent(account)}`;
  return `otpauth://totp/${label}?${new URLSearchParams({ secret, issuer })}`;
}
