import { Pipe, type PipeTransform } from '@angular/core';

const APPLE: Record<string, string> = { mod: '⌘', shift: '⇧', alt: '⌥' };
const OTHER: Record<string, string> = { mod: 'Ctrl', shift: 'Shift', alt: 'Alt' };

@Pipe({ name: 'shortcut' })
export class ShortcutPipe implements PipeTransform {
  private readonly apple = /Mac|iPhone|iPad/.test(navigator.userAgent);

  transform(keys: string | undefined): string {
    if (!keys) return '';
    const names = this.apple ? APPLE : OTHER;
    return keys
      .split('+')
      .map((key) => names[key] ?? key.toUpperCase())
      .join(this.apple ? '' : '+');
  }
}
