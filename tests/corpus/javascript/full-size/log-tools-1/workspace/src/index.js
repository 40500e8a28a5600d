export { Pipeline } from "./pipeline.js";
export { Decoder } from "./decode/decoder.js";
export { Severity } from "./severity.js";
export { ConfigError, toMillis } from "./config.js";

export { LevelGate } from "./stages/level-gate.js";
export { Sampler } from "./stages/sampler.js";
export { Scrubber } from "./stages/scrubber.js";

export { Batcher } from "./sinks/batcher.js";
export { Heartbeat } from "./sinks/heartbeat.js";
export { Counter } from "./sinks/counter.js";
export { IssueTracker } from "./sinks/issue-tracker.js";
export { Monitor } from "./sinks/monitor.js";
export { RingBuffer } from "./sinks/ring-buffer.js";
