import { Component, input } from '@angular/core';

/** Dotted paper. */
@Component({
  selector: 'g[ncGrid]',
  template: `
    <svg:pattern id="nc-dots" patternUnits="userSpaceOnUse" [attr.width]="ncGrid()" [attr.height]="ncGrid()">
      <svg:circle r="1" fill="#b9bec7" />
    </svg:pattern>
    <svg:rect x="-4000" y="-4000" width="8000" height="8000" fill="url(#nc-dots)" />
  `,
})
export class GridComponent {
  readonly ncGrid = input.required<number>();
}
