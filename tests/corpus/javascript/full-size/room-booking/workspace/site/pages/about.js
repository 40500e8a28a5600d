import { html } from "../views/html.js";

const QUESTIONS = [
  {
    topic: "Getting here",
    ask: "Is there parking?",
    answer: "Four spaces behind the chandlery. At spring tides, use the top two.",
  },
  {
    topic: "Getting here",
    ask: "What if the last ferry is late?",
    answer: "Ring us from the boat and we will leave a key in the porch.",
  },
  {
    topic: "Your stay",
    ask: "Can we bring the dog?",
    answer: "Yes, to the Net Loft and to the bar.",
  },
  {
    topic: "Your stay",
    ask: "Is there a lift?",
    answer: "No, but one Quayside Double is on the ground floor.",
  },
];

export const about = {
  title: "Good to know",

  load() {
    const topics = [...new Set(QUESTIONS.map((entry) => entry.topic))];
    return topics.map((topic) => ({ topic, entries: QUESTIONS.filter((entry) => entry.topic === topic) }));
  },

  render: (sections) =>
    sections.map(
      ({ topic, entries }) => html`<h2>${topic}</h2>
        ${entries.map(({ ask, answer }) => html`<details><summary>${ask}</summary>${answer}</details>`)}`,
    ),
};
