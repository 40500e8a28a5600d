export class RuleError extends Error {
  /** @param {"no-pile" | "no-fit" | "no-cards"} code */
  constructor(code, message) {
    super(message);
    this.name = "RuleError";
    this.code = code;
  }
}
