import { activity } from "./activity.js";
import { badges } from "./badges.js";
import { doors } from "./doors.js";
import { muster } from "./muster.js";
import { rounds } from "./rounds.js";
import { setup } from "./setup.js";
import { timesheet } from "./timesheet.js";

export const pages = { doors, muster, activity, badges, timesheet, rounds, setup };
