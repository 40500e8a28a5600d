/** Moves DOM focus around the usable items of one list. */
export class FocusRing {
  constructor(private readonly list: HTMLElement) {}

  get members(): HTMLElement[] {
    const all = this.list.querySelectorAll<HTMLElement>('[role^="menuitem"]:not([aria-disabled="true"])');
    return Array.from(all).filter((item) => item.closest('[role="menu"]') === this.list);
  }

  get position(): number {
    return this.members.indexOf(this.list.ownerDocument.activeElement as HTMLElement);
  }

  goTo(index: number): void {
    const members = this.members;
    members[(index + members.length) % members.length]?.focus();
  }

  handle(key: string): boolean {
    switch (key) {
      case 'ArrowDown':
        this.goTo(this.position + 1);
        return true;
      case 'ArrowUp':
        this.goTo(Math.max(this.position, 0) - 1);
        return true;
      case 'Home':
        this.goTo(0);
        return true;
      case 'End':
        this.goTo(-1);
        return true;
      case 'Enter':
      case ' ':
        this.members[this.position]?.click();
        return true;
      default:
        return false;
    }
  }
}
