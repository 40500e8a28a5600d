export { Router } from "./Router.js";
export { Trie, interpolate } from "./Trie.js";
export { Stack } from "./Stack.js";
export { Emitter } from "./Emitter.js";
export { recordVisits } from "./recorder.js";
export { splitUrl } from "./url.js";
export { decodeSearch, encodeSearch, mergeSearch } from "./search.js";
