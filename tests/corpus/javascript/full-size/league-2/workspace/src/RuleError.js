export class RuleError extends Error {
  /**
   * @param {string} code stable, for programs
   * @param {string} message for people
   */
  constructor(code, message) {
    super(message);
    this.name = "RuleError";
    this.code = code;
  }
}
