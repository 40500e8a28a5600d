const VARYING = /(?<id>\b[\da-f]{8}-[\da-f-]{27}\b)|(?<str>"[^"]*"|'[^']*')|(?<n>\b\d[\d.]*\d|\b\d)/gi;

class Issue {
  count = 0;
  firstSeen = Infinity;
  lastSeen = -Infinity;

  constructor(title, culprit) {
    this.title = title;
    this.culprit = culprit;
  }

  note(time) {
    this.count += 1;
    if (time === null) return;
    if (time < this.firstSeen) this.firstSeen = time;
    if (time > this.lastSeen) this.lastSeen = time;
  }
}

/** Folds events into issues by the shape of the message and the function that threw. */
export class IssueTracker {
  #issues = [];

  static shape(message) {
    return message.replace(VARYING, (...args) => {
      const [kind] = Object.entries(args.at(-1)).find(([, text]) => text !== undefined);
      return `<${kind}>`;
    });
  }

  accept(event) {
    const title = IssueTracker.shape(event.message);
    const culprit = event.stack.find((line) => line.startsWith("at "))?.split(" ")[1];
    let issue = this.#issues.find((known) => known.title === title && known.culprit === culprit);
    if (!issue) {
      issue = new Issue(title, culprit);
      this.#issues.push(issue);
    }
    issue.note(event.time);
  }

  ranked(limit = Infinity) {
    return this.#issues.toSorted((a, b) => b.count - a.count).slice(0, limit);
  }
}
