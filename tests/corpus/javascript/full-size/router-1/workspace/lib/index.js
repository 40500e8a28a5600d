export { createRouter } from "./router.js";
export { MemoryHistory } from "./history.js";
export { mirrorToBrowser, captureLinks } from "./browser.js";
export { compile } from "./pattern.js";
export { parseQuery, stringifyQuery, applySchema } from "./query.js";
export { ScrollKeeper } from "./scroll.js";
export { NavigationError } from "./guards.js";
