import { pbkdf2Sync, randomBytes, timingSafeEqual } from "node:crypto";

export function hashPin(pin, { rounds = 200_000, salt = randomBytes(12).toString("hex") } = {}) {
  return [rounds, salt, pbkdf2Sync(String(pin), salt, rounds, 24, "sha256").toString("hex")].join(":");
}

export function pinMatches(pin, stored) {
  if (!stored) return false;
  const [rounds, salt] = stored.split(":");
  return timingSafeEqual(Buffer.from(hashPin(pin, { rounds: Number(rounds), salt })), Buffer.from(stored));
}
