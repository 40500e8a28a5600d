export { DrawError } from "./errors.js";
export { Knockout } from "./knockout.js";
export { League } from "./league.js";
export { roundRobin } from "./round-robin.js";
export { FORMATS, readScore } from "./score.js";
export { rankEntrants, seedOrder, standardDraw } from "./seeding.js";
export { computeStandings } from "./standings.js";
export { Roster } from "./roster.js";
