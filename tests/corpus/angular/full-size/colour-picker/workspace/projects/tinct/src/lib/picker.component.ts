import { ChangeDetectionStrategy, Component, booleanAttribute, input, model } from '@angular/core';
import type { Notation } from './colour/notation';
import type { Hsva } from './colour/space';
import { AreaComponent } from './controls/area.component';
import { ChannelSliderComponent } from './controls/channel-slider.component';
import { ColourFieldComponent } from './controls/colour-field.component';

@Component({
  selector: 'tn-picker',
  imports: [AreaComponent, ChannelSliderComponent, ColourFieldComponent],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <tn-area [(colour)]="colour" />
    <tn-channel-slider channel="h" [(colour)]="colour" />
    @if (opacity()) {
      <tn-channel-slider channel="a" [(colour)]="colour" />
    }
    <tn-colour-field [(colour)]="colour" [notation]="notation()" />
    <ng-content />
  `,
  styles: `
    :host {
      display: grid;
      gap: 10px;
      width: 240px;
    }
  `,
})
export class PickerComponent {
  readonly colour = model.required<Hsva>();
  readonly notation = input<Notation>('hex');
  readonly opacity = input(false, { transform: booleanAttribute });
}
