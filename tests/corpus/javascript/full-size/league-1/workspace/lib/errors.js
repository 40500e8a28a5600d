/** Thrown when a request breaks the rules of the competition. */
export class CompetitionError extends Error {
  name = "CompetitionError";
}
