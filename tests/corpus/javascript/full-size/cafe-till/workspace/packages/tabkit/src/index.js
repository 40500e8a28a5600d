export { allergensOf, safeChoices } from "./allergens.js";
export { makeBill, splitEvenly } from "./bill.js";
export { bestDeals } from "./deals.js";
export { OrderError } from "./errors.js";
export { Menu } from "./menu.js";
export { configure } from "./options.js";
export { Order } from "./order.js";
export { changeFor, likelyTenders } from "./cash.js";
export { Waitlist } from "./waitlist.js";
