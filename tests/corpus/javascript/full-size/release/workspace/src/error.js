export class ReleaseError extends Error {
  constructor(message, details = {}) {
    super(message);
    this.name = "ReleaseError";
    this.details = details;
  }
}
