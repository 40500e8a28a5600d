import { Directive, EventEmitter, HostListener, Output } from '@angular/core';

@Directive({ selector: 'input[type=file][hoPicker]' })
export class PickerDirective {
  @Output() readonly hoFiles = new EventEmitter<File[]>();

  @HostListener('change', ['$event.target'])
  onChange(input: HTMLInputElement): void {
    const files = Array.from(input.files ?? []);
    input.value = '';
    if (files.length) this.hoFiles.emit(files);
  }
}
