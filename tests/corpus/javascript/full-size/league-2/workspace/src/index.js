export { Bracket } from "./Bracket.js";
export { EloPool } from "./EloPool.js";
export { LeagueTable } from "./LeagueTable.js";
export { Result } from "./Result.js";
export { RuleError } from "./RuleError.js";
export { Schedule } from "./Schedule.js";
