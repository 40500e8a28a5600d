import { Component, ElementRef, computed, inject, input, output, signal, viewChild } from '@angular/core';
import type { Member } from '../models';
import { Completer, type Draft } from './completer';

@Component({
  selector: 'pa-composer',
  template: `
    @if (suggestions().length) {
      <ul role="listbox" aria-label="Suggestions">
        @for (suggestion of suggestions(); track suggestion.label) {
          <li role="option" (mousedown)="$event.preventDefault(); write(suggestion.result)">{{ suggestion.label }}</li>
        }
      </ul>
    }
    <textarea
      #box
      rows="2"
      aria-label="Message"
      [placeholder]="placeholder()"
      (input)="read()"
      (click)="read()"
      (keydown.enter)="$event.preventDefault(); submit()"
    ></textarea>
    <button type="button" [disabled]="!draft().text.trim()" (click)="submit()">Send</button>
  `,
  styles: `
    :host {
      display: grid;
      grid-template-columns: 1fr auto;
      gap: 6px;
    }
    ul {
      grid-column: span 2;
      list-style: none;
    }
  `,
})
export class ComposerComponent {
  readonly members = input<readonly Member[]>([]);
  readonly placeholder = input('Write a message');
  readonly submitted = output<string>();

  private readonly completer = inject(Completer);
  private readonly box = viewChild.required<ElementRef<HTMLTextAreaElement>>('box');

  protected readonly draft = signal<Draft>({ text: '', caret: 0 });
  protected readonly suggestions = computed(() => this.completer.suggest(this.draft(), this.members()));

  protected read(): void {
    const { value, selectionStart } = this.box().nativeElement;
    this.draft.set({ text: value, caret: selectionStart });
  }

  protected write(draft: Draft): void {
    const box = this.box().nativeElement;
    box.value = draft.text;
    box.setSelectionRange(draft.caret, draft.caret);
    this.draft.set(draft);
  }

  protected submit(): void {
    const text = this.draft().text.trim();
    if (!text) return;
    this.submitted.emit(text);
    this.write({ text: '', caret: 0 });
  }
}
