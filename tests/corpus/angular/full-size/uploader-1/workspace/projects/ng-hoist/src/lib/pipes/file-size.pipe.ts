import { Pipe, type PipeTransform } from '@angular/core';

@Pipe({ name: 'hoFileSize' })
export class FileSizePipe implements PipeTransform {
  transform(size: number): string {
    let value = size;
    for (const unit of ['B', 'kB', 'MB']) {
      if (value < 1000) return `${+value.toFixed(1)} ${unit}`;
      value /= 1000;
    }
    return `${+value.toFixed(1)} GB`;
  }
}
