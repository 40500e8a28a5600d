export interface Member {
  handle: string;
  name: string;
}

export type Delivery = 'queued' | 'sending' | 'sent' | 'failed';

export interface Reaction {
  emoji: string;
  by: string;
}

export interface Message {
  id: string;
  /** The sender's handle, or `null` for a notice such as "somebody joined". */
  from: string | null;
  /** Milliseconds since the epoch. */
  at: number;
  text: string;
  reactions?: readonly Reaction[];
  delivery?: Delivery;
}

export interface Transport {
  deliver(message: Message): Promise<void>;
}
