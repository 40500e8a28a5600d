import { AxisComponent } from './axis/axis.component';
import { KeyComponent } from './key/key.component';
import { AreaComponent, LineComponent, ThresholdComponent } from './marks/marks';
import { PlotComponent } from './plot/plot.component';
import { ProbeComponent } from './probe/probe.component';

export { Ruler } from './axis/ruler';
export { Visibility } from './key/visibility';
export type { KeyEntry } from './key/key.component';
export type { Range, Sample, Span } from './model';
export { Viewport } from './plot/viewport';
export { AreaComponent, AxisComponent, KeyComponent, LineComponent, PlotComponent, ProbeComponent, ThresholdComponent };

export const PLOTLINE = [
  PlotComponent,
  AxisComponent,
  LineComponent,
  AreaComponent,
  ThresholdComponent,
  ProbeComponent,
  KeyComponent,
] as const;
