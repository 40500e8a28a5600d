import { Component, computed, signal } from '@angular/core';
import { type Option, PwCombobox } from 'pickwise';
import { LANGUAGES } from '../data/options';

@Component({
  selector: 'demo-basic',
  imports: [PwCombobox],
  template: `
    <pw-combobox label="Language" placeholder="Choose one" [options]="languages" [(value)]="value" />
    <p role="status">{{ caption() }}</p>
    <p class="hint">Greyed-out courses start in the autumn.</p>
  `,
})
export class BasicDemo {
  readonly languages = LANGUAGES;
  readonly value = signal<readonly Option[]>([]);
  readonly caption = computed(() => {
    const [language] = this.value();
    return language ? `You chose ${language.label}` : 'Nothing chosen';
  });
}
