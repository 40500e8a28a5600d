export { CompetitionError } from "./errors.js";
export { isPlayed, outcomeFor, playedInOrder } from "./matches.js";
export { roundRobin } from "./round-robin.js";
export { standings, tiebreaks } from "./standings.js";
export { Knockout } from "./knockout.js";
export { expectedScore, rate } from "./elo.js";
export { suspensions } from "./discipline.js";
export { validate } from "./validate.js";
