import { Component, computed, input } from '@angular/core';
import type { Box, Viewport } from 'photo-wall';

/** Outlines the part of the picture that is in view. */
@Component({
  selector: 'docs-minimap',
  host: { 'aria-hidden': 'true', '[style.background-image]': '"url(" + url() + ")"' },
  template: '<div [style]="outline()"></div>',
  styles: `
    :host {
      position: relative;
      display: block;
      width: 120px;
      height: 80px;
      background-size: cover;
    }
    div {
      position: absolute;
      outline: 2px solid gold;
    }
  `,
})
export class Minimap {
  readonly url = input.required<string>();
  readonly view = input.required<Viewport>();
  readonly box = input.required<Box>();

  protected readonly outline = computed(() => {
    const { k, x, y } = this.view();
    const { width, height } = this.box();
    return {
      left: `${(-100 * x) / (width * k)}%`,
      top: `${(-100 * y) / (height * k)}%`,
      width: `${100 / k}%`,
      height: `${100 / k}%`,
    };
  });
}
