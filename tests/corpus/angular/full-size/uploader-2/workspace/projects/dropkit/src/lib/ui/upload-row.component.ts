import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import type { Upload } from '../model';
import { ProgressBarComponent } from './progress-bar.component';

@Component({
  selector: 'dk-upload-row',
  imports: [ProgressBarComponent],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { role: 'listitem', '[attr.data-state]': 'upload().state' },
  template: `
    @let item = upload();
    <span class="name">{{ item.file.name }}</span>
    <ng-content />
    @switch (item.state) {
      @case ('failed') {
        <button type="button" [attr.aria-label]="'Retry ' + item.file.name" (click)="retried.emit()">↻</button>
      }
      @case ('done') {
        <span aria-hidden="true">✓</span>
      }
      @case ('cancelled') {}
      @default {
        <button type="button" [attr.aria-label]="'Cancel ' + item.file.name" (click)="cancelled.emit()">×</button>
      }
    }
    <dk-progress-bar [percent]="percent()" [label]="item.file.name" />
  `,
  styles: `
    :host {
      display: grid;
      grid-template-columns: 1fr auto 2rem;
      gap: 4px 12px;
      padding: 8px 0;
    }
    :host([data-state='failed']) {
      color: var(--dk-danger, #c53030);
    }
    .name {
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
    dk-progress-bar {
      grid-column: 1 / -1;
    }
  `,
})
export class UploadRowComponent {
  readonly upload = input.required<Upload>();
  readonly cancelled = output<void>();
  readonly retried = output<void>();

  protected readonly percent = computed(() => Math.floor((this.upload().sent * 100) / this.upload().file.size));
}
