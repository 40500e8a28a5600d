import { createHash } from "node:crypto";

const GENESIS = "0".repeat(64);
const PRIVATE_FIELDS = new Set(["pin", "code", "secret"]);

function digest(previous, { hash, ...entry }) {
  const canonical = JSON.stringify(entry, Object.keys(entry).sort());
  return createHash("sha256").update(previous).update(canonical).digest("hex");
}

/** An append-only list of flat events. Each hash covers the one before. */
export class Journal {
  #entries = [];

  get entries() {
    return this.#entries;
  }

  get head() {
    return this.#entries.at(-1)?.hash ?? GENESIS;
  }

  append(event) {
    const fields = Object.entries(event).filter(([key, value]) => !PRIVATE_FIELDS.has(key) && value !== undefined);
    const entry = { seq: this.#entries.length + 1, ...Object.fromEntries(fields) };
    this.#entries.push(Object.freeze({ ...entry, hash: digest(this.head, entry) }));
  }

  export() {
    return this.#entries.map((entry) => JSON.stringify(entry)).join("\n");
  }
}

/** Check an export. With `head`, a copy that stops early is noticed too. */
export function verifyChain(text, head) {
  const lines = text.split("\n").filter(Boolean);
  let previous = GENESIS;
  for (const [index, line] of lines.entries()) {
    let entry;
    try {
      entry = JSON.parse(line);
    } catch {
      return { ok: false, problem: "unreadable", line: index + 1 };
    }
    if (entry?.seq !== index + 1) return { ok: false, problem: "sequence", line: index + 1 };
    if (entry.hash !== digest(previous, entry)) return { ok: false, problem: "altered", line: index + 1 };
    previous = entry.hash;
  }
  if (head && head !== previous) return { ok: false, problem: "truncated", line: lines.length + 1 };
  return { ok: true, count: lines.length };
}
