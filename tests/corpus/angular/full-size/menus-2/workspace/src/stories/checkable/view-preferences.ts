import { Injectable, computed, signal } from '@angular/core';
import type { OptionRef } from '@popkit/menu';

export const AIDS = [
  { key: 'ruler', title: 'Ruler' },
  { key: 'grid', title: 'Gridlines' },
  { key: 'marks', title: 'Paragraph marks' },
];

@Injectable()
export class ViewPreferences {
  readonly settings = signal<Record<string, string | boolean>>({ 'show.ruler': true, zoom: '100' });

  readonly visible = computed(() => AIDS.filter((aid) => this.settings()[`show.${aid.key}`]));
  readonly zoom = computed(() => Number(this.settings()['zoom']));

  isOn({ kind, name, value }: OptionRef): boolean {
    const settings = this.settings();
    return kind === 'radio' ? settings[name] === value : settings[`${name}.${value}`] === true;
  }

  press({ kind, name, value }: OptionRef): void {
    const next = { ...this.settings() };
    if (kind === 'radio') {
      next[name] = value;
    } else {
      const key = `${name}.${value}`;
      next[key] = !next[key];
    }
    this.settings.set(next);
  }
}
