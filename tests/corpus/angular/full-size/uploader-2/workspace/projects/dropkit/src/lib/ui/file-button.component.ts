import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';

@Component({
  selector: 'dk-file-button',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <button type="button" (click)="chooser.click()"><ng-content>Choose files</ng-content></button>
    <input #chooser type="file" hidden [multiple]="multiple()" (change)="take(chooser)" />
  `,
})
export class FileButtonComponent {
  readonly multiple = input(true);
  readonly chosen = output<File[]>();

  protected take(chooser: HTMLInputElement): void {
    this.chosen.emit([...(chooser.files ?? [])]);
    // Otherwise picking the same file again fires no event.
    chooser.value = '';
  }
}
