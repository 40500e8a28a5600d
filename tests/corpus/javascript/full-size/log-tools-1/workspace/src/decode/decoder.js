import { Severity } from "../severity.js";
import { clf, json, keyValue } from "./formats.js";

function take(object, ...names) {
  const name = names.find((candidate) => candidate in object);
  const value = object[name];
  delete object[name];
  return value;
}

function instant(stamp) {
  if (stamp === undefined) return null;
  const inSeconds = typeof stamp === "number" && stamp < 1e11;
  return new Date(inSeconds ? stamp * 1000 : stamp).getTime() || null;
}

/** Cuts chunks into lines, and holds each event back until its stack trace is complete. */
export class Decoder {
  #partial = "";
  #held = null;

  constructor(emit, formats = [json, clf, keyValue]) {
    this.emit = emit;
    this.formats = formats;
  }

  write(chunk) {
    const lines = (this.#partial + chunk).split("\n");
    this.#partial = lines.pop();
    lines.forEach((line) => this.#line(line));
  }

  end() {
    this.#line(this.#partial);
    this.#partial = "";
    this.#release();
  }

  #line(line) {
    const text = line.trim();
    if (!text) return;
    if (this.#held && !line.startsWith(text)) {
      this.#held.stack.push(text);
      return;
    }
    this.#release();
    let fields;
    for (const format of this.formats) fields ??= format(text);
    fields ??= { message: text };
    this.#held = {
      time: instant(take(fields, "time", "ts", "@timestamp")),
      level: Severity.from(take(fields, "level", "severity")),
      message: `${take(fields, "msg", "message") ?? ""}`,
      fields,
      stack: [],
    };
  }

  #release() {
    if (this.#held) this.emit(this.#held);
    this.#held = null;
  }
}
