import { Component, computed, signal } from '@angular/core';
import { LANTERN_MENU, type Placement } from 'lantern-menu';

const SPOTS: Record<string, Record<string, string>> = {
  middle: { top: '50%', left: '50%' },
  'top left': { top: '0', left: '0' },
  'top right': { top: '0', right: '0' },
  'bottom left': { bottom: '0', left: '0' },
  'bottom right': { bottom: '0', right: '0' },
};

@Component({
  selector: 'demo-placement',
  imports: [LANTERN_MENU],
  template: `
    <div class="stage">
      <div class="knobs">
        <select #where aria-label="Placement" (change)="choose(where.value)">
          @for (option of placements; track option) {
            <option>{{ option }}</option>
          }
        </select>
        <select #corner aria-label="Button position" (change)="spot.set(corner.value)">
          @for (name of spots; track name) {
            <option>{{ name }}</option>
          }
        </select>
        <input #space type="number" aria-label="Gap" [value]="gap()" (input)="gap.set(space.valueAsNumber || 0)" />
      </div>
      <button [style]="buttonStyle()" [lnMenuTrigger]="menu">Open</button>
    </div>
    <ln-menu #menu [placement]="placement()" [gap]="gap()">
      <button lnMenuItem>Rename</button>
      <button lnMenuItem>Duplicate</button>
      <button lnMenuItem>Archive</button>
    </ln-menu>
  `,
})
export class PlacementDemo {
  protected readonly placements = ['bottom', 'top', 'right', 'left'].flatMap((side) =>
    ['start', 'center', 'end'].map((alignment) => `${side}-${alignment}`),
  );
  protected readonly spots = Object.keys(SPOTS);
  protected readonly placement = signal<Placement>('bottom-start');
  protected readonly spot = signal('middle');
  protected readonly gap = signal(4);
  protected readonly buttonStyle = computed(() => SPOTS[this.spot()]);

  protected choose(value: string): void {
    this.placement.set(value as Placement);
  }
}
