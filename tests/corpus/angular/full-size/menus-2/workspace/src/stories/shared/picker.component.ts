import { Component, input, output } from '@angular/core';

@Component({
  selector: 'sb-picker',
  template: `
    <label>
      {{ label() }}
      <select #select (change)="picked.emit(select.value)">
        @for (option of options(); track option) {
          <option [value]="option">{{ option }}</option>
        }
      </select>
    </label>
  `,
})
export class PickerComponent {
  readonly label = input.required<string>();
  readonly options = input.required<string[]>();
  readonly picked = output<string>();
}
