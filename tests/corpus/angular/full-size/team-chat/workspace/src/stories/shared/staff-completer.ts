import { Injectable } from '@angular/core';
import { Completer, type Draft, type Member, type Suggestion } from 'parley-ui';
import { ME } from '../fixtures/hotel';

const EVERYONE: Member = { handle: 'channel', name: 'Everyone on shift' };

const plain = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

@Injectable()
export class StaffCompleter extends Completer {
  override suggest({ text, caret }: Draft, members: readonly Member[]): Suggestion[] {
    const before = text.slice(0, caret);
    const word = before.split(/\s/).pop() ?? '';
    if (!word.startsWith('@')) return [];

    const typed = plain(word.slice(1));
    const colleagues = members.filter(({ handle }) => handle !== ME).sort((a, b) => a.name.localeCompare(b.name));
    const pool = [...colleagues, EVERYONE];
    const byHandle = pool.filter(({ handle }) => handle.startsWith(typed));
    const byName = pool.filter(({ name }) => ` ${plain(name)}`.includes(` ${typed}`));

    const stem = before.slice(0, before.length - word.length);
    const tail = text.slice(caret).replace(/^ /, '');
    return [...new Set([...byHandle, ...byName])].slice(0, 5).map(({ handle, name }) => ({
      label: name,
      result: { text: `${stem}@${handle} ${tail}`, caret: stem.length + handle.length + 2 },
    }));
  }
}
