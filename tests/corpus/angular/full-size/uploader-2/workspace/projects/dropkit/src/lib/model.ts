export type UploadState = 'queued' | 'sending' | 'waiting' | 'done' | 'failed' | 'cancelled';

export interface Upload {
  readonly id: number;
  readonly file: File;
  readonly state: UploadState;
  readonly sent: number;
  readonly attempt: number;
  readonly error?: string;
}

export type RefusalReason = 'type' | 'size' | 'empty' | 'duplicate' | 'count';

export interface Refusal {
  readonly file: File;
  readonly reason: RefusalReason;
}

export interface Rules {
  /** As in an input's accept attribute: extensions, MIME types or `image/*`. */
  accept?: readonly string[];
  maxBytes?: number;
  maxFiles?: number;
}

export interface RetryOptions {
  attempts: number;
  baseDelay: number;
  maxDelay?: number;
}

export interface UploaderOptions extends Rules {
  concurrency?: number;
  retry?: RetryOptions;
}

/** Sends one file. Rejects with a TransportError when the server says no. */
export type Transport = (file: File, progress: (sent: number) => void, signal: AbortSignal) => Promise<void>;

export class TransportError extends Error {
  constructor(readonly status: number) {
    super(status ? `Server answered ${status}` : 'Connection lost');
  }
}
