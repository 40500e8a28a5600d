import { Component, signal } from '@angular/core';

interface Entry {
  text: string;
  times: number;
}

@Component({
  selector: 'demo-action-log',
  template: `
    <ol role="log" aria-label="Actions">
      @for (entry of entries(); track $index) {
        <li>{{ entry.text }}{{ entry.times > 1 ? ' ×' + entry.times : '' }}</li>
      } @empty {
        <li>Nothing chosen yet</li>
      }
    </ol>
  `,
})
export class ActionLog {
  protected readonly entries = signal<Entry[]>([]);

  add(text: string): void {
    this.entries.update(([latest, ...older]) => {
      if (!latest) return [{ text, times: 1 }];
      if (latest.text === text) return [{ text, times: latest.times + 1 }, ...older];
      return [{ text, times: 1 }, latest, ...older].slice(0, 6);
    });
  }
}
