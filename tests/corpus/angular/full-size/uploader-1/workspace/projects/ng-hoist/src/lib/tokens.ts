import { InjectionToken } from '@angular/core';
import type { Observable } from 'rxjs';

export interface HoistConfig {
  /** How many files travel at once. */
  parallel: number;
  /** Comma-separated, as for a file input. */
  accept: string;
  maxSize: number;
}

export const DEFAULT_CONFIG: HoistConfig = { parallel: 3, accept: '', maxSize: Infinity };

export const HOIST_CONFIG = new InjectionToken<HoistConfig>('HOIST_CONFIG', { factory: () => DEFAULT_CONFIG });

export interface UploadFailure {
  status: number;
  message: string;
}

export abstract class UploadBackend {
  /** Emits the bytes sent so far, then completes or errors with an UploadFailure. Unsubscribing aborts. */
  abstract upload(file: File): Observable<number>;
}
