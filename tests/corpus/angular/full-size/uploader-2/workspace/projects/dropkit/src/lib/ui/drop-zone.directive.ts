import { Directive, booleanAttribute, computed, input, output, signal } from '@angular/core';

@Directive({
  selector: '[dkDropZone]',
  exportAs: 'dkDropZone',
  host: {
    tabindex: '0',
    '[class.dk-over]': 'over()',
    '[attr.aria-disabled]': 'disabled()',
    '(dragenter)': 'track($event, 1)',
    '(dragleave)': 'track($event, -1)',
    '(dragover)': 'allow($event)',
    '(drop)': 'receive($event, $event.dataTransfer)',
    '(paste)': 'receive($event, $event.clipboardData)',
  },
})
export class DropZoneDirective {
  readonly disabled = input(false, { transform: booleanAttribute });
  readonly filesDropped = output<File[]>();

  // Entering a child fires before leaving its parent, so a count is steadier than a flag.
  private readonly depth = signal(0);
  readonly over = computed(() => this.depth() > 0);

  protected track(event: DragEvent, step: number): void {
    if (this.wants(event.dataTransfer)) this.depth.update((depth) => Math.max(0, depth + step));
  }

  protected allow(event: DragEvent): void {
    if (!this.wants(event.dataTransfer)) return;
    event.preventDefault();
    event.dataTransfer!.dropEffect = 'copy';
  }

  protected receive(event: Event, data: DataTransfer | null): void {
    this.depth.set(0);
    if (!this.wants(data)) return;
    event.preventDefault();
    this.filesDropped.emit([...data!.files]);
  }

  private wants(data: DataTransfer | null): boolean {
    return !this.disabled() && !!data?.types.includes('Files');
  }
}
