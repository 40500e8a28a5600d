import { LevelGate, Sampler } from "../../src/index.js";
import { pretty } from "../print.js";

export function show(pipeline, flags, io) {
  const render = flags.get("json") ? JSON.stringify : pretty;
  pipeline.through(new LevelGate(flags.get("level", "debug"))).into((event) => io.out(render(event)));
}

export function thin(pipeline, flags, io) {
  const sampler = new Sampler({ oneIn: flags.count("one-in", 10), key: flags.get("key", "req") });
  pipeline.through(sampler).into(({ time, level, message, fields, stack }) => {
    io.out(JSON.stringify({ time, level, message, ...fields }));
    stack.forEach((line) => io.out(`  ${line}`));
  });
}
