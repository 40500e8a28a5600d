import { Component, computed, input } from '@angular/core';
import type { Mood, Note } from './notes';

const PAPER: Record<Mood, string> = { glad: '#c9f2c7', sad: '#ffd3d0', idea: '#fff1a8', heading: '#30343f' };

function inkFor(paper: string): string {
  const [r, g, b] = [1, 3, 5].map((at) => parseInt(paper.slice(at, at + 2), 16));
  return r * 0.299 + g * 0.587 + b * 0.114 > 140 ? '#222' : '#fff';
}

@Component({
  selector: 'demo-sticky',
  template: `{{ note().text }} <small>{{ '★'.repeat(note().stars) }}</small>`,
  host: { '[style.background]': 'paper()', '[style.color]': 'ink()', '[style.font-size.px]': 'fontSize()' },
  styles: `
    :host {
      display: grid;
      place-content: center;
      height: 100%;
      text-align: center;
      box-shadow: 0 2px 4px #0003;
    }
  `,
})
export class StickyComponent {
  readonly note = input.required<Note>();
  protected readonly paper = computed(() => PAPER[this.note().mood]);
  protected readonly ink = computed(() => inkFor(this.paper()));
  protected readonly fontSize = computed(() => Math.max(11, Math.min(18, Math.round(300 / this.note().text.length))));
}
