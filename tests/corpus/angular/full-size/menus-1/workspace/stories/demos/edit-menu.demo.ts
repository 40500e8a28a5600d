import { Component } from '@angular/core';
import { LANTERN_MENU } from 'lantern-menu';
import { ActionLog } from '../support/action-log.component';
import { EDIT_COMMANDS, SHARE_TARGETS } from '../support/commands';
import { ShortcutPipe } from '../support/shortcut.pipe';

@Component({
  selector: 'demo-edit-menu',
  imports: [LANTERN_MENU, ActionLog, ShortcutPipe],
  template: `
    <button [lnMenuTrigger]="edit">Edit</button>
    <button [lnMenuTrigger]="help">Help</button>
    <input aria-label="Title" value="Untitled" />

    <ln-menu #edit aria-label="Edit">
      @for (command of commands; track command.label) {
        <button lnMenuItem [disabled]="command.unavailable" (chosen)="log.add(command.label)">
          {{ command.label }} <kbd>{{ command.keys | shortcut }}</kbd>
        </button>
      }
      <hr />
      <button lnMenuItem [lnMenuTrigger]="share">Share</button>
    </ln-menu>

    <ln-menu #share aria-label="Share">
      @for (target of targets; track target) {
        <button lnMenuItem (chosen)="log.add('Share by ' + target)">{{ target }}</button>
      }
    </ln-menu>

    <ln-menu #help aria-label="Help">
      <button lnMenuItem (chosen)="log.add('About')">About</button>
    </ln-menu>

    <demo-action-log #log />
  `,
})
export class EditMenuDemo {
  protected readonly commands = EDIT_COMMANDS;
  protected readonly targets = SHARE_TARGETS;
}
