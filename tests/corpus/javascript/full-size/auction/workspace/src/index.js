export { DEFAULT_LADDER, incrementAt, minimumBid } from "./increments.js";
export { openLot, placeBid, retractBid, standing } from "./english.js";
export { buyAtCurrentPrice, fallingLot, nextDropIn, priceAt } from "./dutch.js";
export { rankTenders, submitTender, tenderBox } from "./sealed.js";
export { accepted, refused } from "./outcome.js";
