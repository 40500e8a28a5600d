import { DestroyRef, Directive, ElementRef, afterNextRender, inject, signal } from '@angular/core';

/** The host's content width as a signal; zero until it has been laid out. */
@Directive({ selector: '[lwWidth]', exportAs: 'lwWidth' })
export class WidthDirective {
  readonly value = signal(0);

  constructor() {
    const host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    const destroyRef = inject(DestroyRef);
    afterNextRender(() => {
      const observer = new ResizeObserver(([entry]) => this.value.set(entry.contentRect.width));
      observer.observe(host);
      destroyRef.onDestroy(() => observer.disconnect());
    });
  }
}
