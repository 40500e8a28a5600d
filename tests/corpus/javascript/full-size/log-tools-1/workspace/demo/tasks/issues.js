import { IssueTracker, LevelGate } from "../../src/index.js";
import { timeOfDay } from "../print.js";

function describe(issue) {
  const words = [`${issue.count}x`, issue.title];
  if (issue.culprit) words.push("@", issue.culprit);
  words.push(`(${timeOfDay(issue.firstSeen)}-${timeOfDay(issue.lastSeen)})`);
  return words.join(" ");
}

export function issues(pipeline, flags, io) {
  const tracker = new IssueTracker();
  pipeline.through(new LevelGate("warn")).into(tracker);
  return () => {
    const lines = tracker.ranked(flags.count("top", 10)).map(describe);
    for (const line of lines.length > 0 ? lines : ["No issues"]) io.out(line);
  };
}
