import { Component } from '@angular/core';
import type { Entry } from 'chronoline';
import { century, dates } from '../captions';
import { HISTORY } from '../town';

function byCentury(entries: readonly Entry[]): { heading: string; entries: Entry[] }[] {
  const sections: { heading: string; entries: Entry[] }[] = [];
  for (const entry of [...entries].sort((a, b) => a.start - b.start)) {
    const heading = century(entry.start);
    if (sections.at(-1)?.heading !== heading) sections.push({ heading, entries: [] });
    sections[sections.length - 1].entries.push(entry);
  }
  return sections;
}

@Component({
  selector: 'sb-handout',
  template: `
    @for (section of sections; track section.heading) {
      <h3>{{ section.heading }}</h3>
      <ul>
        @for (entry of section.entries; track entry.id) {
          <li>{{ entry.title }} <span class="quiet">{{ dates(entry) }}</span></li>
        }
      </ul>
    }
  `,
})
export class HandoutStory {
  protected readonly sections = byCentury(HISTORY);
  protected readonly dates = dates;
}
