import { Pipe, type PipeTransform } from '@angular/core';
import type { Exposure } from '../fixtures/prints';

function shutterSpeed(seconds: number): string {
  return seconds >= 1 ? `${seconds}″` : `1/${Math.round(1 / seconds)}`;
}

@Pipe({ name: 'exposure' })
export class ExposurePipe implements PipeTransform {
  transform({ shutter, aperture, iso }: Exposure): string {
    return [shutterSpeed(shutter), `ƒ/${aperture}`, `ISO ${iso}`].join(' · ');
  }
}
