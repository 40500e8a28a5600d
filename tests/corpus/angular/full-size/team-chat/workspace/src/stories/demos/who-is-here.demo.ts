import { Component, computed } from '@angular/core';
import { TypingTracker } from 'parley-ui';
import { HISTORY, NOW, STAFF } from '../fixtures/hotel';
import { PanelComponent } from '../shared/panel.component';
import { hueFor, initials, whoIsTyping } from '../shared/wording';

function lastSeen(handle: string): { minutes: number; text: string } {
  const latest = HISTORY.findLast((message) => message.from === handle);
  if (!latest) return { minutes: Number.MAX_SAFE_INTEGER, text: 'has not posted' };
  const minutes = Math.round((NOW - latest.at) / 60_000);
  if (minutes < 60) return { minutes, text: `${minutes} min ago` };
  if (minutes < 1440) return { minutes, text: `${Math.floor(minutes / 60)} h ago` };
  return { minutes, text: `${Math.floor(minutes / 1440)} d ago` };
}

@Component({
  selector: 'app-who-is-here',
  imports: [PanelComponent],
  template: `
    <app-panel>
      @for (person of people; track person.handle) {
        <button (click)="tracker.ping(person.handle)">
          <span class="avatar" [style.background]="person.colour">{{ person.initials }}</span>
          {{ person.name }} <small>{{ person.seen.text }}</small>
        </button>
      }
      <p aria-live="polite">{{ typing() }}</p>
    </app-panel>
  `,
  styles: `
    .avatar {
      padding: 4px;
      border-radius: 50%;
      color: white;
    }
  `,
})
export class WhoIsHereDemo {
  readonly tracker = new TypingTracker();
  readonly typing = computed(() => whoIsTyping(this.tracker.typing()));

  readonly people = STAFF.map((member) => ({
    ...member,
    initials: initials(member.name),
    colour: `hsl(${hueFor(member.handle)} 55% 42%)`,
    seen: lastSeen(member.handle),
  })).sort((a, b) => a.seen.minutes - b.seen.minutes);
}
