/**
 * Every action gives back the next state, and a refusal if there was one.
 *
 * @template S
 * @typedef {{ state: S, refusal: null | { code: string, [detail: string]: unknown } }} Outcome
 */

export const accepted = (state) => ({ state, refusal: null });

export const refused = (state, code, details = {}) => ({ state, refusal: { code, ...details } });

export const isAmount = (value) => Number.isSafeInteger(value) && value > 0;
