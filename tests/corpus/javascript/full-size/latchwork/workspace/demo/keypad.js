import { pinMatches, verifyTotp } from "../src/index.js";

const MINUTE = 60_000;
const TRIES = 3;

export function createKeypad(now) {
  const slates = new Map();
  const lastStep = new Map();

  function minutesLeft(badge) {
    const until = slates.get(badge)?.until ?? 0;
    return Math.max(0, Math.ceil((until - now()) / MINUTE));
  }

  function strike(badge) {
    const slate = slates.get(badge) ?? { misses: [], rounds: 0, until: 0 };
    slate.misses = [...slate.misses.filter((at) => now() - at < 10 * MINUTE), now()];
    if (slate.misses.length >= TRIES) {
      slate.until = now() + Math.min(5 * 2 ** slate.rounds, 30) * MINUTE;
      slate.rounds += 1;
      slate.misses = [];
    }
    slates.set(badge, slate);
  }

  function askPin(holder, pin) {
    if (minutesLeft(holder.badge) > 0) return "locked";
    if (!pin) return "pin-needed";
    if (pinMatches(pin, holder.pinHash)) {
      slates.delete(holder.badge);
      return undefined;
    }
    strike(holder.badge);
    return minutesLeft(holder.badge) > 0 ? "locked" : "bad-pin";
  }

  function askCode(holder, code) {
    const step = holder.secret ? verifyTotp(holder.secret, code, now()) : null;
    if (step === null) return "bad-code";
    if (step <= (lastStep.get(holder.badge) ?? -1)) return "spent-code";
    lastStep.set(holder.badge, step);
    return undefined;
  }

  function challenge(holder, asks, typed) {
    if (asks === "pin") return askPin(holder, typed.pin);
    if (asks === "code") return askCode(holder, typed.code);
    return undefined;
  }

  return { challenge, minutesLeft, reset: (badge) => slates.delete(badge) };
}
