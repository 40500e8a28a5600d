import type { Provider } from '@angular/core';
import { UploadQueue } from './queue/upload-queue';
import { UploadStats } from './queue/upload-stats';
import { DEFAULT_CONFIG, HOIST_CONFIG, type HoistConfig } from './tokens';

export function provideHoist(config: Partial<HoistConfig> = {}): Provider[] {
  return [UploadQueue, UploadStats, { provide: HOIST_CONFIG, useValue: { ...DEFAULT_CONFIG, ...config } }];
}
