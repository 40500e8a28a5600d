import { type RetryOptions, TransportError } from '../model';

function isTemporary(error: unknown): boolean {
  return error instanceof TransportError && (error.status === 0 || error.status === 429 || error.status >= 500);
}

/** Milliseconds to wait after a failed attempt (counted from 1), or null to give up. */
export function backoffDelay(error: unknown, attempt: number, options?: RetryOptions): number | null {
  if (!options || attempt >= options.attempts || !isTemporary(error)) return null;
  return Math.min(options.baseDelay * 2 ** (attempt - 1), options.maxDelay ?? Infinity);
}
