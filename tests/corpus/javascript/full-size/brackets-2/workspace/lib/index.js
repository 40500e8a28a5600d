export { DrawError } from "./errors.js";
export { createKnockout } from "./knockout.js";
export { League } from "./league.js";
export { roundRobin } from "./round-robin.js";
export { FORMATS } from "./formats.js";
export { byRating, byLot } from "./seeding.js";
export { compareRows, totals } from "./standings.js";
export { Roster } from "./roster.js";
