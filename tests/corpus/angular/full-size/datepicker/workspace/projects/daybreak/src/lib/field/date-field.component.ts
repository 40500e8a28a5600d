import { Component, type ElementRef, computed, inject, input, model, signal, viewChild } from '@angular/core';
import { DateCodec } from '../core/date-codec';
import type { Day } from '../core/day';
import { type Limits, type Refusal, refusalFor } from '../core/limits';
import { MonthComponent } from '../month/month.component';

const MESSAGES: Record<Refusal | 'unreadable', string> = {
  unreadable: 'Enter a real date.',
  'too-early': 'That is too early.',
  'too-late': 'That is too far ahead.',
  closed: 'That day of the week is not available.',
  blocked: 'That day is not available.',
};

@Component({
  selector: 'db-date-field',
  imports: [MonthComponent],
  template: `
    <label>
      {{ label() }}
      <input
        #box
        autocomplete="off"
        [placeholder]="codec.placeholder"
        [value]="text()"
        [attr.aria-invalid]="!!problem()"
        (change)="commit(box.value)"
      />
    </label>
    <button type="button" aria-label="Choose date" [attr.aria-expanded]="open()" (click)="toggle()">▾</button>
    <div role="dialog" aria-label="Choose date" [hidden]="!open()" (keydown.escape)="shut()">
      <db-month [selected]="value()" [limits]="limits()" (chosen)="accept($event); shut()" />
    </div>
    <p role="alert">{{ problem() }}</p>
  `,
  styles: `
    :host { position: relative; display: block; }
    [role='dialog'] { position: absolute; z-index: 10; box-shadow: 0 4px 16px #0003; }
    [role='alert'] { min-height: 1.2em; color: #b3261e; }
  `,
})
export class DateFieldComponent {
  readonly label = input.required<string>();
  readonly limits = input<Limits>({});
  readonly value = model<Day | null>(null);

  protected readonly codec = inject(DateCodec);
  protected readonly open = signal(false);
  protected readonly problem = signal('');
  protected readonly text = computed(() => {
    const day = this.value();
    return day ? this.codec.write(day) : '';
  });

  private readonly input = viewChild.required<ElementRef<HTMLInputElement>>('box');
  private readonly month = viewChild.required(MonthComponent);

  protected commit(typed: string): void {
    if (typed.trim() === '') return this.accept(null);
    const day = this.codec.read(typed);
    const reason = day ? refusalFor(day, this.limits()) : 'unreadable';
    if (reason) this.problem.set(MESSAGES[reason]);
    else this.accept(day);
  }

  protected accept(day: Day | null): void {
    this.problem.set('');
    this.value.set(day);
    this.input().nativeElement.value = this.text();
  }

  protected toggle(): void {
    this.open.update((open) => !open);
    if (this.open()) this.month().focus();
  }

  protected shut(): void {
    this.open.set(false);
    this.input().nativeElement.focus();
  }
}
