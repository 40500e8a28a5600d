import { Injectable } from '@angular/core';
import type { Member } from '../models';

export interface Draft {
  text: string;
  caret: number;
}

export interface Suggestion {
  label: string;
  /** The draft as it will be if this suggestion is taken. */
  result: Draft;
}

const LIMIT = 5;

@Injectable({ providedIn: 'root' })
export class Completer {
  suggest(draft: Draft, members: readonly Member[]): Suggestion[] {
    const match = /(?:^|\s)@([\w.-]*)$/.exec(draft.text.slice(0, draft.caret));
    if (!match) return [];
    const query = match[1].toLowerCase();
    return members
      .map((member) => ({ member, rank: this.rank(member, query) }))
      .filter(({ rank }) => rank > 0)
      .sort((a, b) => b.rank - a.rank || a.member.name.localeCompare(b.member.name))
      .slice(0, LIMIT)
      .map(({ member }) => ({ label: member.name, result: this.insert(draft, query.length, member.handle) }));
  }

  private rank({ handle, name }: Member, query: string): number {
    if (handle.startsWith(query)) return 2;
    const words = name.toLowerCase().split(/\s+/);
    return words.some((word) => word.startsWith(query)) ? 1 : 0;
  }

  private insert({ text, caret }: Draft, typed: number, handle: string): Draft {
    const head = `${text.slice(0, caret - typed)}${handle} `;
    return { text: head + text.slice(caret).trimStart(), caret: head.length };
  }
}
