import { Component, DestroyRef, computed, inject, signal } from '@angular/core';
import type { Meta, StoryObj } from '@storybook/angular';
import { aspect } from 'photo-wall';
import { PRINTS } from './fixtures/prints';

const WIDE = PRINTS.filter((print) => aspect(print) > 1.6);

@Component({
  selector: 'docs-banner',
  template: `
    <header [style.background-image]="backdrop()">
      <h1>Prints from a year of walking</h1>
      <p>{{ current().description }}</p>
    </header>
  `,
  styles: `
    header {
      padding: 96px 32px 24px;
      background-position: center;
      background-size: cover;
      color: white;
      transition: background-image 1s;
    }
  `,
})
class BannerDemo {
  private readonly turn = signal(0);
  protected readonly current = computed(() => WIDE[this.turn() % WIDE.length]);
  protected readonly backdrop = computed(() => `url("${this.current().url}")`);

  constructor() {
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    const timer = setInterval(() => this.turn.update((turn) => turn + 1), 8000);
    inject(DestroyRef).onDestroy(() => clearInterval(timer));
  }
}

export default { title: 'Examples/Shop banner', component: BannerDemo } as Meta;

export const Default: StoryObj = {};
