import { Component, computed, signal } from '@angular/core';
import { LANTERN_MENU } from 'lantern-menu';

@Component({
  selector: 'demo-view-options',
  imports: [LANTERN_MENU],
  templateUrl: './view-options.demo.html',
})
export class ViewOptionsDemo {
  protected readonly aids = [
    { value: 'ruler', label: 'Ruler' },
    { value: 'grid', label: 'Gridlines' },
    { value: 'marks', label: 'Paragraph marks' },
    { value: 'comments', label: 'Comments', unavailable: true },
  ];
  protected readonly zooms = ['75', '100', '150'];

  protected readonly shown = signal<readonly string[]>(['ruler']);
  protected readonly zoom = signal<readonly string[]>(['100']);

  protected readonly summary = computed(() => {
    const labels = this.aids.filter((aid) => this.shown().includes(aid.value)).map((aid) => aid.label);
    return `${new Intl.ListFormat('en-GB').format(labels) || 'Nothing'} at ${this.zoom()[0]}%`;
  });
}
