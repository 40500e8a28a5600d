import { Component, input } from '@angular/core';

@Component({
  selector: 'app-panel',
  template: `
    <header>
      <h2># {{ channel() }}</h2>
      <ng-content select="[tools]" />
    </header>
    <ng-content />
  `,
  styles: `
    :host {
      display: grid;
      gap: 8px;
      width: 440px;
      padding: 12px;
      border: 1px solid #d0d5dd;
      border-radius: 10px;
      font-family: system-ui, sans-serif;
    }
    header {
      display: flex;
      align-items: center;
      justify-content: space-between;
    }
  `,
})
export class PanelComponent {
  readonly channel = input('front-of-house');
}
