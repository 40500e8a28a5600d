export { Controller } from "./controller.js";
export { Roles } from "./roles.js";
export { Occupancy } from "./occupancy.js";
export { Journal, verifyChain } from "./journal.js";
export { enrolmentUri, totp, verifyTotp } from "./otp.js";
export { hashPin, pinMatches } from "./pins.js";
export { DoorMonitor } from "./door-monitor.js";
export { decodeWiegand, encodeWiegand } from "./wiegand.js";
export { lintSite } from "./lint.js";
