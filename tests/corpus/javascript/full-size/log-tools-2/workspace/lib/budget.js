import { LogError } from "./error.js";

/** How much of an availability target's allowance for failure has gone. */
export function errorBudget(records, { target, isRequest, isFailure }) {
  if (!(target > 0 && target < 100)) throw new LogError("the target must be between 0 and 100");
  const requests = records.filter(isRequest);
  const failures = requests.filter(isFailure).length;
  const allowed = (requests.length * (100 - target)) / 100;
  return {
    requests: requests.length,
    failures,
    achieved: requests.length ? 100 - (100 * failures) / requests.length : 100,
    spent: allowed ? failures / allowed : 0,
  };
}
