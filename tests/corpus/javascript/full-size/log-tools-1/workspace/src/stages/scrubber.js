const HIDDEN = "[redacted]";

const BUILT_IN = [
  { find: /[\w.+-]+@[\w-]+\.[\w.-]*\w/g, put: (address) => `${address[0]}***${address.slice(address.indexOf("@"))}` },
  { find: /(?<=\bbearer )\S+/gi, put: () => HIDDEN },
];

/** Takes personal data and credentials out of events. */
export class Scrubber {
  #patterns = [...BUILT_IN];
  #keys = ["passw", "token", "secret", "authorization", "cookie"];

  hideKey(fragment) {
    this.#keys.push(fragment.toLowerCase());
    return this;
  }

  /** `put` gets each match of `find` and returns what should stand there instead. */
  addPattern(find, put) {
    this.#patterns.push({ find, put });
    return this;
  }

  transform(event) {
    const { message, fields, stack } = event;
    const text = JSON.stringify({ message, fields, stack }, (key, value) => {
      if (this.#keys.some((fragment) => key.toLowerCase().includes(fragment))) return HIDDEN;
      return typeof value === "string" ? this.#clean(value) : value;
    });
    return { ...event, ...JSON.parse(text) };
  }

  #clean(text) {
    let result = text;
    for (const { find, put } of this.#patterns) result = result.replace(find, put);
    return result;
  }
}
