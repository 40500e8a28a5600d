import { Component } from '@angular/core';
import { SASH } from 'ng-sash';
import { Filler } from '../support/filler';

@Component({
  selector: 'page-nested',
  imports: [SASH, Filler],
  template: `
    <p class="muted">Tab to a divider and use the arrow keys. Hold Shift for larger steps.</p>
    <div class="frame">
      <sash-group #outer>
        <sash-pane name="index" [size]="260" [min]="140" [max]="420">
          <demo-filler heading="Index" [size]="outer.sizeOf('index')" />
        </sash-pane>
        <sash-handle label="Index" />
        <sash-pane name="work" [min]="300" [grow]="1">
          <sash-group #inner direction="column">
            <sash-pane name="scan" [min]="100" [grow]="1">
              <demo-filler heading="Scan" [size]="inner.sizeOf('scan')" />
            </sash-pane>
            <sash-handle label="Transcript" [step]="10" />
            <sash-pane name="transcript" [size]="140" [min]="60">
              <demo-filler heading="Transcript" [size]="inner.sizeOf('transcript')" />
            </sash-pane>
          </sash-group>
        </sash-pane>
      </sash-group>
    </div>
  `,
})
export class NestedPage {}
