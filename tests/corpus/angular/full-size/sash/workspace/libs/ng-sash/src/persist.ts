import { type AfterContentInit, Directive, inject, input } from '@angular/core';
import { SashGroup } from './group';
import { LayoutStore } from './layout-store';

@Directive({ selector: 'sash-group[sashPersist]' })
export class SashPersist implements AfterContentInit {
  readonly key = input.required<string>({ alias: 'sashPersist' });

  private readonly group = inject(SashGroup);
  private readonly store = inject(LayoutStore);

  ngAfterContentInit(): void {
    const saved = this.store.load(this.key(), this.group.names());
    if (saved) this.group.sizes.set(saved);
    this.group.sizes.subscribe((sizes) => this.store.save(this.key(), this.group.names(), sizes));
  }
}
