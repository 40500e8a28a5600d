/** A mistake that the person at the till can put right. */
export class OrderError extends Error {
  constructor(code, message) {
    super(message);
    this.name = "OrderError";
    this.code = code;
  }
}
