export const REASONS = {
  "unknown-badge": "Badge not recognised",
  suspended: "Badge suspended",
  expired: "Badge expired",
  barred: "Not permitted",
  "no-grant": "No access to this door",
  "out-of-hours": "Outside your hours",
  passback: "Already inside",
  "wrong-zone": "Badge through the previous door first",
  full: "Room is full",
  "pin-needed": "Enter your PIN",
  "bad-pin": "Wrong PIN",
  locked: "Keypad locked",
  "bad-code": "Wrong code",
  "spent-code": "Wait for the next code",
};

const PROBLEMS = {
  unreadable: "cannot be read",
  sequence: "is out of sequence",
  altered: "has been changed",
  truncated: "is missing",
};

export function readerMessage({ granted, reason }, direction, minutes) {
  if (granted) return direction === "in" ? "Welcome" : "Goodbye";
  return reason === "locked" ? `${REASONS.locked} for ${minutes} min` : REASONS[reason];
}

export function verificationMessage({ ok, count, problem, line }) {
  if (ok) return `Intact: ${count} ${count === 1 ? "entry" : "entries"}`;
  return `Line ${line} ${PROBLEMS[problem]}`;
}

export const clock = (at) => new Date(at).toISOString().slice(11, 16);

export function ago(at, now) {
  const minutes = Math.floor((now - at) / 60_000);
  if (minutes < 1) return "just now";
  if (minutes < 60) return `${minutes} min ago`;
  const hours = Math.floor(minutes / 60);
  return hours < 24 ? `${hours} h ago` : `${Math.floor(hours / 24)} d ago`;
}
