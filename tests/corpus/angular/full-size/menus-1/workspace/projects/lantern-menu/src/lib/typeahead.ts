const fold = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** Collects typed characters and finds the label they spell. */
export class Typeahead {
  private buffer = '';
  private lastKeyAt = 0;

  constructor(private readonly pause = 500) {}

  accepts(event: KeyboardEvent): boolean {
    if (event.key.length !== 1 || event.ctrlKey || event.metaKey || event.altKey) return false;
    if (event.timeStamp - this.lastKeyAt > this.pause) this.buffer = '';
    return event.key !== ' ' || this.buffer !== '';
  }

  find(event: KeyboardEvent, labels: string[], current: number): number {
    this.lastKeyAt = event.timeStamp;
    this.buffer += fold(event.key);
    const repeating = [...this.buffer].every((letter) => letter === this.buffer[0]);
    const prefix = repeating ? this.buffer[0] : this.buffer;
    const from = repeating ? current + 1 : Math.max(current, 0);
    for (let step = 0; step < labels.length; step++) {
      const index = (from + step) % labels.length;
      if (fold(labels[index]).startsWith(prefix)) return index;
    }
    return -1;
  }
}
