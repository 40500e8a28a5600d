import { Component, computed, signal } from '@angular/core';
import { type Option, PwCombobox, PwOptionTemplate } from 'pickwise';
import { LANGUAGES } from '../data/options';

const loose = new Intl.Collator('en', { sensitivity: 'base' });

function locate(text: string, typed: string): number {
  for (let at = 0; at + typed.length <= text.length; at++) {
    if (loose.compare(text.slice(at, at + typed.length), typed) === 0) return at;
  }
  return -1;
}

@Component({
  selector: 'demo-languages',
  imports: [PwCombobox, PwOptionTemplate],
  template: `
    <pw-combobox label="Language" filterMode="none" [options]="offered()" [(query)]="typed">
      <ng-template pwOption let-option>
        @let part = pieces(option);
        <span>{{ part[0] }}<mark>{{ part[1] }}</mark>{{ part[2] }}</span>
        <span class="hint"> {{ option.detail }}</span>
      </ng-template>
    </pw-combobox>
    <p class="hint">Type the English name or the language's own.</p>
  `,
})
export class LanguagesDemo {
  readonly typed = signal('');

  readonly offered = computed(() => {
    const typed = this.typed().trim();
    const leading: Option[] = [];
    const inner: Option[] = [];
    const native: Option[] = [];
    for (const language of LANGUAGES) {
      const at = locate(language.label, typed);
      if (at === 0) leading.push(language);
      else if (at > 0) inner.push(language);
      else if (locate(language.detail ?? '', typed) === 0) native.push(language);
    }
    return [...leading, ...inner, ...native];
  });

  pieces({ label }: Option): string[] {
    const typed = this.typed().trim();
    const at = locate(label, typed);
    if (at < 0) return [label, '', ''];
    return [label.slice(0, at), label.slice(at, at + typed.length), label.slice(at + typed.length)];
  }
}
