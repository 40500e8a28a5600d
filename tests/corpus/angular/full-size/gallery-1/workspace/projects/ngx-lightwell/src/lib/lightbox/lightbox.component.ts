import {
  ChangeDetectionStrategy,
  Component,
  type ElementRef,
  booleanAttribute,
  computed,
  inject,
  input,
  output,
  signal,
  viewChild,
} from '@angular/core';
import { SwipeDirective, type SwipeDirection } from '../gestures/swipe.directive';
import { LIGHTWELL_LABELS } from '../labels';
import type { Photo } from '../models';
import { Cursor } from './cursor';
import { FilmstripComponent } from './filmstrip.component';

@Component({
  selector: 'lw-lightbox',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [FilmstripComponent, SwipeDirective],
  templateUrl: './lightbox.component.html',
  styleUrl: './lightbox.component.css',
})
export class LightboxComponent {
  readonly photos = input.required<readonly Photo[]>();
  readonly loop = input(false, { transform: booleanAttribute });
  readonly filmstrip = input(false, { transform: booleanAttribute });
  readonly closed = output<number>();
  readonly stageHover = output<boolean>();

  readonly cursor = new Cursor(
    computed(() => this.photos().length),
    this.loop,
  );
  readonly isOpen = signal(false);

  protected readonly labels = inject(LIGHTWELL_LABELS);
  protected readonly current = computed(() => this.photos()[this.cursor.index()]);
  private readonly dialog = viewChild.required<ElementRef<HTMLDialogElement>>('dialog');
  private opener: HTMLElement | null = null;

  open(index = 0): void {
    this.opener = document.activeElement as HTMLElement | null;
    this.cursor.goTo(index);
    this.isOpen.set(true);
    this.dialog().nativeElement.showModal();
  }

  close(): void {
    this.dialog().nativeElement.close();
  }

  protected onClosed(): void {
    this.isOpen.set(false);
    this.opener?.focus();
    this.closed.emit(this.cursor.index());
  }

  protected onKeydown(event: KeyboardEvent): void {
    if (this.cursor.handleKey(event.key)) event.preventDefault();
  }

  protected onSwipe(direction: SwipeDirection): void {
    if (direction === 'down') this.close();
    else if (direction !== 'up') this.cursor.step(direction === 'left' ? 1 : -1);
  }
}
