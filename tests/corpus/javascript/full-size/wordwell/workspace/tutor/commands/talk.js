import { LessonError } from "../../lib/index.js";
import { SCENES } from "../course/scenes.js";
import { listed, plural } from "../view/text.js";

function speak(context) {
  const { scene, at, turns } = context.conversation;
  const { says, replies } = scene[at];
  if (replies) return [`— ${says}`, ...replies.map(([text], index) => `  ${index + 1}) ${text}`)];
  context.conversation = null;
  return [`— ${says}`, `You got there in ${plural(turns, "turn")}.`];
}

function visit(context, place) {
  if (!Object.hasOwn(SCENES, place)) throw new LessonError(`the places are ${listed(Object.keys(SCENES))}`);
  context.conversation = { scene: SCENES[place], at: "start", turns: 0 };
  return speak(context);
}

function reply(context, number) {
  const { conversation } = context;
  if (!conversation) throw new LessonError("visit somewhere first");
  const chosen = conversation.scene[conversation.at].replies[Number(number) - 1];
  if (!chosen) throw new LessonError("choose one of the numbers");
  conversation.at = chosen[1];
  conversation.turns++;
  return speak(context);
}

export const talk = {
  visit: { usage: "visit PLACE", about: "act out a scene", run: visit },
  reply: { usage: "reply N", about: "say your line", run: reply },
};
