import { Component, computed, signal } from '@angular/core';
import { type Option, PwCombobox } from 'pickwise';
import { SUBJECTS } from '../data/options';

const MOST = 4;
const sentence = new Intl.ListFormat('en-GB');

@Component({
  selector: 'demo-subjects',
  imports: [PwCombobox],
  template: `
    <pw-combobox label="Interests" multiple [options]="choices()" [(value)]="picked" (paste)="onPaste($event)" />
    <p role="status">{{ caption() }}</p>
    <button type="button" (click)="picked.set([])">Start again</button>
  `,
})
export class SubjectsDemo {
  readonly picked = signal<readonly Option[]>([SUBJECTS[6]]);
  readonly caption = computed(() => sentence.format(this.picked().map((subject) => subject.label)) || 'None yet');

  readonly choices = computed(() => {
    if (this.picked().length < MOST) return SUBJECTS;
    const ids = new Set(this.picked().map((subject) => subject.id));
    return SUBJECTS.map((subject) => ({ ...subject, disabled: !ids.has(subject.id) }));
  });

  onPaste(event: ClipboardEvent): void {
    const names = (event.clipboardData?.getData('text') ?? '').split(/[,;\n]/).map((name) => name.trim());
    if (names.length < 2) return;
    event.preventDefault();
    const next = [...this.picked()];
    for (const name of names.filter(Boolean)) {
      const same = (subject: Option) => subject.label.toLowerCase() === name.toLowerCase();
      if (next.length >= MOST || next.some(same)) continue;
      next.push(SUBJECTS.find(same) ?? { id: `own-${name.toLowerCase()}`, label: name });
    }
    this.picked.set(next);
  }
}
