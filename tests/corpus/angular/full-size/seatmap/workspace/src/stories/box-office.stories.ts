import { type Meta, type StoryObj, moduleMetadata } from '@storybook/angular';
import { Booking, SeatMapComponent } from 'ngx-seat-map';
import { BasketComponent } from './basket/basket.component';
import { ChooseComponent } from './choose/choose.component';
import { HoldComponent } from './hold/hold.component';
import { HouseReportComponent } from './house-report/house-report.component';
import { PLAYHOUSE } from './playhouse';
import { QuickBookComponent } from './quick-book/quick-book.component';

const imports = [BasketComponent, ChooseComponent, HoldComponent, HouseReportComponent, QuickBookComponent, SeatMapComponent];

export default { title: 'Box office', decorators: [moduleMetadata({ imports })] } as Meta;

export const ChooseSeats: StoryObj = {
  render: () => ({ template: `<demo-choose />` }),
};

export const BestAvailable: StoryObj = {
  render: () => ({ template: `<demo-quick-book />` }),
};

export const Prices: StoryObj = {
  render: () => ({ template: `<demo-basket />` }),
};

export const TimedHold: StoryObj = {
  render: () => ({ template: `<demo-hold />` }),
};

export const Keyboard: StoryObj = {
  render: () => ({
    props: { booking: new Booking(PLAYHOUSE) },
    template: `<a href="#top">Before</a> <sm-seat-map [booking]="booking" /> <a href="#end">After</a>`,
  }),
};

export const HouseReport: StoryObj = {
  render: () => ({ template: `<demo-house-report />` }),
};
