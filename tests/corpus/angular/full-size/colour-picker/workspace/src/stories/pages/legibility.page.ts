import { Component, computed, signal } from '@angular/core';
import { ColourFieldComponent, ContrastBadgeComponent, formatColour, nearestReadable } from 'tinct';
import { PAGE_STYLES, known } from '../common';

@Component({
  selector: 'page-legibility',
  imports: [ColourFieldComponent, ContrastBadgeComponent],
  styles: [PAGE_STYLES, `blockquote { margin: 0; padding: 24px; max-width: 22em; }`],
  template: `
    <fieldset>
      <tn-colour-field label="Text" [(colour)]="ink" />
      <button (click)="swap()">Swap</button>
      <tn-colour-field label="Background" [(colour)]="paper" />
    </fieldset>
    <label><input type="checkbox" (change)="large.set(!large())" /> Large text</label>
    <blockquote [style]="sample()">The last boat leaves the north pier at a quarter past nine.</blockquote>
    <tn-contrast-badge [text]="ink()" [background]="paper()" [large]="large()" />
    <button [disabled]="!suggestion()" (click)="ink.set(suggestion()!)">Make readable</button>
  `,
})
export class LegibilityPage {
  readonly ink = signal(known('#777'));
  readonly paper = signal(known('white'));
  readonly large = signal(false);

  readonly suggestion = computed(() => nearestReadable(this.ink(), this.paper(), this.large()));
  readonly sample = computed(() => ({
    color: formatColour(this.ink()),
    background: formatColour(this.paper()),
    fontSize: this.large() ? '24px' : '15px',
  }));

  swap(): void {
    const ink = this.ink();
    this.ink.set(this.paper());
    this.paper.set(ink);
  }
}
