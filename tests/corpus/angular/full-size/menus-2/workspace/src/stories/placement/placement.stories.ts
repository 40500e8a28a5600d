import { Component } from '@angular/core';
import { type MenuAlign, type MenuSide, PkMenuModule } from '@popkit/menu';
import type { Meta, StoryObj } from '@storybook/angular';
import { PickerComponent } from '../shared/picker.component';
import { StagePanelDirective } from './stage-panel.directive';

const SIDES: MenuSide[] = ['bottom', 'top', 'right', 'left'];
const ALIGNS: MenuAlign[] = ['start', 'center', 'end'];

@Component({
  selector: 'sb-placement',
  imports: [PkMenuModule, PickerComponent, StagePanelDirective],
  template: `
    <div class="stage">
      <div class="knobs">
        <sb-picker label="Placement" [options]="placements" (picked)="setPlacement($event)" />
        <sb-picker label="Button position" [options]="corners" (picked)="corner = $event" />
        <label>Gap <input #box type="number" [value]="gap" (input)="gap = +box.value" /></label>
      </div>
      <pk-menu [side]="side" [align]="align" [offset]="gap">
        <button pkMenuButton style="position: absolute" [style]="pin">Open</button>
        <pk-menu-list sbStagePanel>
          <pk-item>Rename</pk-item>
          <pk-item>Duplicate</pk-item>
          <pk-item>Archive</pk-item>
        </pk-menu-list>
      </pk-menu>
    </div>
  `,
})
class PlacementComponent {
  readonly placements = SIDES.flatMap((side) => ALIGNS.map((align) => `${side}-${align}`));
  readonly corners = ['middle', 'top left', 'top right', 'bottom left', 'bottom right'];

  side: MenuSide = 'bottom';
  align: MenuAlign = 'start';
  corner = 'middle';
  gap = 4;

  get pin(): Record<string, string> {
    if (this.corner === 'middle') return { top: '50%', left: '50%' };
    return Object.fromEntries(this.corner.split(' ').map((edge) => [edge, '0']));
  }

  setPlacement(text: string): void {
    [this.side, this.align] = text.split('-') as [MenuSide, MenuAlign];
  }
}

const meta: Meta<PlacementComponent> = { title: 'Menu/Placement', component: PlacementComponent };
export default meta;

export const Placement: StoryObj<PlacementComponent> = {};
