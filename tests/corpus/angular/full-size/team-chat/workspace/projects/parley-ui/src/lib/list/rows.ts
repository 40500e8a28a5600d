import type { Message } from '../models';

export interface Row {
  message: Message;
  startsDay: boolean;
  startsGroup: boolean;
  startsUnread: boolean;
}

const sameDay = (a: number, b: number) => new Date(a).toDateString() === new Date(b).toDateString();

function continues(previous: Message, message: Message, gapMs: number): boolean {
  return message.from !== null && message.from === previous.from && message.at - previous.at <= gapMs;
}

export function toRows(messages: readonly Message[], gapMs: number, firstUnreadId?: string): Row[] {
  return messages.map((message, index) => {
    const previous = messages[index - 1];
    const startsDay = !previous || !sameDay(previous.at, message.at);
    const startsUnread = message.id === firstUnreadId;
    const startsGroup = startsDay || startsUnread || !continues(previous, message, gapMs);
    return { message, startsDay, startsGroup, startsUnread };
  });
}
