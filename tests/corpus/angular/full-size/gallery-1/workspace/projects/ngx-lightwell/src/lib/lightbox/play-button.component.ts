import { ChangeDetectionStrategy, Component, inject, input, output } from '@angular/core';
import { LIGHTWELL_LABELS } from '../labels';

/** The slideshow control for the lightbox's header. */
@Component({
  selector: 'lw-play-button',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <button type="button" [attr.aria-label]="playing() ? labels.pause : labels.play" (click)="pressed.emit()">
      {{ playing() ? '❚❚' : '▶' }}
    </button>
    <progress aria-hidden="true" max="1" [value]="progress()"></progress>
  `,
  styles: `
    :host { display: inline-flex; gap: 8px; align-items: center; }
    button { width: 32px; border: 0; background: none; color: inherit; }
    progress { width: 80px; height: 4px; }
  `,
})
export class PlayButtonComponent {
  readonly playing = input(false);
  readonly progress = input(0);
  readonly pressed = output<void>();
  protected readonly labels = inject(LIGHTWELL_LABELS);
}
