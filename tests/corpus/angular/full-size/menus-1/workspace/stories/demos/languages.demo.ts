import { Component, signal } from '@angular/core';
import { LANTERN_MENU } from 'lantern-menu';
import { LANGUAGES } from '../support/commands';

@Component({
  selector: 'demo-languages',
  imports: [LANTERN_MENU],
  template: `
    <button [lnMenuTrigger]="menu">Language</button>
    <ln-menu #menu aria-label="Language">
      @for (language of languages; track language.code) {
        <button
          lnMenuItem
          [textValue]="language.name"
          [disabled]="language.unavailable"
          (chosen)="code.set(language.code)"
        >
          <small aria-hidden="true">{{ language.code.slice(0, 2).toUpperCase() }}</small>
          {{ language.name }}
        </button>
      }
    </ln-menu>
    <p role="status" [lang]="code()">{{ sampleDate() }}</p>
  `,
})
export class LanguagesDemo {
  protected readonly languages = LANGUAGES;
  protected readonly code = signal('en-GB');

  protected sampleDate(): string {
    return new Intl.DateTimeFormat(this.code(), { dateStyle: 'full' }).format(new Date(2024, 1, 29));
  }
}
