import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  type OnDestroy,
  type OnInit,
  computed,
  inject,
  input,
  model,
  signal,
} from '@angular/core';
import { cluster, extentOf } from '../core/clusters';
import { packLanes } from '../core/lanes';
import { Viewport } from '../core/viewport';
import type { Entry, Mark, Span } from '../model';

@Component({
  selector: 'cl-timeline',
  templateUrl: './timeline.component.html',
  styleUrl: './timeline.component.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { role: 'group', '[attr.aria-label]': 'label()' },
})
export class ClTimeline implements OnInit, OnDestroy {
  readonly label = input.required<string>();
  readonly entries = input<readonly Entry[]>([]);
  readonly bounds = input<Span>({ from: 1900, to: 2030 });
  readonly maxLanes = input(Infinity);
  /** In pixels. Zero leaves every moment on its own. */
  readonly clusterWithin = input(0);
  readonly selected = model<Entry | null>(null);

  readonly element = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  readonly viewport = new Viewport(this.bounds);
  readonly focusedId = signal<string | null>(null);

  protected readonly laneHeight = 30;
  private readonly observer = new ResizeObserver(([entry]) => this.viewport.width.set(entry.contentRect.width || 1));
  private readonly marks = computed(() => cluster(this.entries(), this.clusterWithin() / this.viewport.pixelsPerYear()));

  readonly layout = computed(() => packLanes(this.marks(), (year) => this.viewport.toPixel(year), this.maxLanes()));

  protected readonly tabStop = computed(() => {
    const { placed } = this.layout();
    return (placed.find((mark) => mark.id === this.focusedId()) ?? placed.at(0))?.id;
  });

  ngOnInit(): void {
    this.observer.observe(this.element);
  }

  ngOnDestroy(): void {
    this.observer.disconnect();
  }

  /** Open a cluster up, or select a single entry. */
  activate(mark: Mark): void {
    if (mark.members.length > 1) {
      this.viewport.show(extentOf(mark.members), 0.25);
      return;
    }
    this.selected.update((selected) => (selected?.id === mark.id ? null : mark.members[0]));
  }
}
