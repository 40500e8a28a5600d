import { Component, input } from '@angular/core';

@Component({
  selector: 'demo-filler',
  template: `
    <div class="pad">
      <strong>{{ heading() }}</strong>
      @if (size() !== undefined) {
        <output class="muted"> {{ size()!.toFixed(0) }} px</output>
      }
      <p class="muted"><ng-content /></p>
    </div>
  `,
})
export class Filler {
  readonly heading = input.required<string>();
  readonly size = input<number>();
}
