import { Component } from '@angular/core';
import { SASH } from 'ng-sash';
import { Filler } from '../support/filler';

@Component({
  selector: 'page-collapsing',
  imports: [SASH, Filler],
  template: `
    <div class="toolbar">
      @for (side of sides; track side) {
        <button type="button" [attr.aria-expanded]="group.sizeOf(side) !== 0" (click)="group.toggle(side)">
          {{ caption(side, group.sizeOf(side)) }}
        </button>
      }
    </div>
    <div class="frame">
      <sash-group #group>
        <sash-pane name="contents" collapsible [size]="220" [min]="160">
          <demo-filler heading="Contents"><a href="#one">Chapter one</a></demo-filler>
        </sash-pane>
        <sash-handle label="Contents" />
        <sash-pane name="text" [min]="320" [grow]="1">
          <demo-filler heading="Text" [size]="group.sizeOf('text')">Double-click a divider.</demo-filler>
        </sash-pane>
        <sash-handle label="Glossary" />
        <sash-pane name="glossary" collapsible [size]="240" [min]="180">
          <demo-filler heading="Glossary"><a href="#perch">perch</a></demo-filler>
        </sash-pane>
      </sash-group>
    </div>
  `,
})
export class CollapsingPage {
  readonly sides = ['contents', 'glossary'];

  caption(side: string, size: number | undefined): string {
    return `${size === 0 ? 'Show' : 'Hide'} ${side}`;
  }
}
