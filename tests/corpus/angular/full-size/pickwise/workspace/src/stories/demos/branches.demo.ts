import { Component, inject } from '@angular/core';
import { PwCombobox, providePickwiseLabels } from 'pickwise';
import { BranchLookup } from './branch-lookup';

@Component({
  selector: 'demo-branches',
  imports: [PwCombobox],
  providers: [BranchLookup, providePickwiseLabels({ empty: 'No branches to show' })],
  template: `
    <p class="hint" data-testid="requests">Requests sent: {{ lookup.requests() }}</p>
    @if (lookup.phase() === 'failed') {
      <p class="problem" role="alert">
        The directory did not answer.
        <button type="button" (click)="lookup.retry()">Try again</button>
      </p>
    }
    <pw-combobox
      label="Collect from"
      placeholder="Two letters or more"
      filterMode="none"
      [options]="lookup.results()"
      [busy]="lookup.phase() === 'waiting'"
      (queryChange)="lookup.ask($event)"
    />
  `,
})
export class BranchesDemo {
  readonly lookup = inject(BranchLookup);
}
