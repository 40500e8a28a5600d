import { Component } from '@angular/core';

@Component({
  selector: 'pk-divider',
  template: '',
  host: { role: 'separator' },
  styles: `
    :host {
      margin-block: 6px;
      border-top: 1px solid #0002;
    }
  `,
})
export class PkDivider {}
