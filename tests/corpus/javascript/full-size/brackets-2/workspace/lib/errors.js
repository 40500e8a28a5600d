/** `code` is stable and meant for programs; `message` is meant for people. */
export class DrawError extends Error {
  constructor(code, message) {
    super(message);
    this.name = "DrawError";
    this.code = code;
  }
}

export function ensure(condition, code, message) {
  if (!condition) throw new DrawError(code, message);
}
