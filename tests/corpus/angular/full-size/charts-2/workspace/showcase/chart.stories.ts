import type { Meta, StoryObj } from '@storybook/angular';
import { FloodPage } from './pages/flood.page';
import { InstrumentsPage } from './pages/instruments.page';
import { PowerPage } from './pages/power.page';
import { ReadoutPage } from './pages/readout.page';
import { StationsPage } from './pages/stations.page';
import { TidePage } from './pages/tide.page';

const meta: Meta = {
  title: 'Chart',
  parameters: { layout: 'padded' },
};
export default meta;

function page(component: unknown, selector: string): StoryObj {
  return { render: () => ({ moduleMetadata: { imports: [component] }, template: `<${selector} />` }) };
}

export const Axes = page(InstrumentsPage, 'sc-instruments');
export const Zoom = page(TidePage, 'sc-tide');
export const Tooltip = page(ReadoutPage, 'sc-readout');
export const Legend = page(StationsPage, 'sc-stations');
export const Stacking = page(PowerPage, 'sc-power');
export const FloodWatch = page(FloodPage, 'sc-flood');
