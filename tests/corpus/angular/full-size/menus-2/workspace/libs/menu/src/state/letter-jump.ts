import type { FocusRing } from './focus-ring';

const RESET_AFTER = 500;
const collator = new Intl.Collator('en', { sensitivity: 'base' });

export class LetterJump {
  private typed = '';
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly ring: FocusRing) {}

  handle(event: KeyboardEvent): boolean {
    const printable = event.key.length === 1 && !event.ctrlKey && !event.altKey && !event.metaKey;
    if (!printable || (event.key === ' ' && !this.typed)) return false;

    clearTimeout(this.timer);
    this.timer = setTimeout(() => (this.typed = ''), RESET_AFTER);
    if (this.typed !== event.key) this.typed += event.key;

    const members = this.ring.members;
    const start = Math.max(0, this.ring.position + (this.typed.length === 1 ? 1 : 0));
    const hit = [...members.slice(start), ...members.slice(0, start)].find((item) => {
      const text = (item.dataset['text'] ?? item.textContent ?? '').trim();
      return collator.compare(text.slice(0, this.typed.length), this.typed) === 0;
    });
    hit?.focus();
    return true;
  }
}
