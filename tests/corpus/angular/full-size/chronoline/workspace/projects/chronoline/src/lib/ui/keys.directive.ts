import { Directive, inject } from '@angular/core';
import type { PlacedMark } from '../model';
import { ClTimeline } from './timeline.component';

function nearestInLane(marks: readonly PlacedMark[], from: PlacedMark, lane: number): PlacedMark | undefined {
  const distance = (mark: PlacedMark) => Math.abs(mark.left - from.left);
  return marks.filter((mark) => mark.lane === lane).sort((a, b) => distance(a) - distance(b))[0];
}

@Directive({
  selector: 'cl-timeline[clKeys]',
  host: { '(keydown)': 'onKeydown($event)' },
})
export class ClKeys {
  private readonly timeline = inject(ClTimeline);

  protected onKeydown(event: KeyboardEvent): void {
    if (event.key === 'Escape') {
      this.timeline.selected.set(null);
      return;
    }
    const target = this.targetFor(event.key);
    if (!target) return;
    event.preventDefault();
    this.timeline.viewport.reveal(target.start);
    const button = this.timeline.element.querySelector<HTMLElement>(`[data-id="${CSS.escape(target.id)}"]`);
    button?.focus({ preventScroll: true });
  }

  private targetFor(key: string): PlacedMark | undefined {
    const marks = this.timeline.layout().placed;
    const at = marks.findIndex((mark) => mark.id === this.timeline.focusedId());
    if (at < 0) return undefined;
    switch (key) {
      case 'ArrowRight':
        return marks[at + 1];
      case 'ArrowLeft':
        return marks[at - 1];
      case 'ArrowDown':
        return nearestInLane(marks, marks[at], marks[at].lane + 1);
      case 'ArrowUp':
        return nearestInLane(marks, marks[at], marks[at].lane - 1);
      case 'Home':
        return marks[0];
      case 'End':
        return marks.at(-1);
      default:
        return undefined;
    }
  }
}
