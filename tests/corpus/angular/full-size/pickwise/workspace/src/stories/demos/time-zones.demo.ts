import { Component, signal } from '@angular/core';
import { type Option, PwCombobox, PwOptionTemplate } from 'pickwise';

const ZONES = ['Europe/Lisbon', 'Asia/Kathmandu', 'America/St_Johns', 'Pacific/Auckland', 'Africa/Nairobi'];

function offsetMinutes(timeZone: string): number {
  const text = new Date().toLocaleString('en', { timeZone, timeZoneName: 'longOffset' });
  const [, sign, hours, minutes] = /GMT([+-])(\d\d):(\d\d)/.exec(text) ?? ['', '+', '0', '0'];
  return (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes));
}

@Component({
  selector: 'demo-time-zones',
  imports: [PwCombobox, PwOptionTemplate],
  template: `
    <pw-combobox label="Time zone" filterMode="prefix" [options]="zones" [(value)]="value">
      <ng-template pwOption let-zone>
        <span class="zone">{{ zone.label }} <time class="hint">{{ clock(zone) }}</time></span>
      </ng-template>
    </pw-combobox>
  `,
})
export class TimeZonesDemo {
  private readonly opened = new Date();
  readonly value = signal<readonly Option[]>([]);
  readonly zones: Option[] = [...ZONES]
    .sort((a, b) => offsetMinutes(a) - offsetMinutes(b))
    .map((id) => ({ id, label: id.split('/')[1].replaceAll('_', ' ') }));

  clock(zone: Option): string {
    return this.opened.toLocaleTimeString('en-GB', { timeZone: zone.id, timeStyle: 'short' });
  }
}
