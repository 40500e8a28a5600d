import { stdin, stdout } from "node:process";
import { createInterface } from "node:readline";
import { startSession } from "./session.js";

const LESSONS = [
  {
    text: "Columns are built downwards in alternating colours. Put the seven on an eight.",
    position: { tableau: ["8H", "8C", "7D"] },
    answer: "t3 t2",
  },
  {
    text: "A whole run moves together, and the card beneath is turned up.",
    position: { tableau: ["TS", "#AC 9H 8S 7D"] },
    answer: "t2 t1",
  },
  {
    text: "Aces start the foundations, which are called f.",
    position: { waste: "AH", tableau: ["2S"] },
    answer: "w f",
  },
  {
    text: "An empty column takes a king and nothing else.",
    position: { tableau: ["#4D QS", "#9C KD", "", "5C", "5S", "JC", "JS"] },
    answer: "t2 t3",
  },
  {
    text: "When nothing will move, draw.",
    position: { stock: "3C 6H", tableau: ["7S"] },
    answer: "draw",
  },
];

const input = createInterface({ input: stdin });
const lines = input[Symbol.asyncIterator]();

async function teach({ text, position, answer }) {
  const goal = startSession({ position });
  goal.send(answer);
  for (let tries = 0; tries < 3; tries++) {
    const session = startSession({ position });
    stdout.write(`\n${session.screen()}\n\n${text}\n> `);
    const { value, done } = await lines.next();
    if (done) return false;
    console.log(session.send(value));
    if (session.screen() === goal.screen()) return true;
  }
  console.log(`The move was "${answer}".`);
  return true;
}

for (const lesson of LESSONS) {
  if (!(await teach(lesson))) break;
}
input.close();
console.log("\nThat is all there is to it. Now try: npm run play");
