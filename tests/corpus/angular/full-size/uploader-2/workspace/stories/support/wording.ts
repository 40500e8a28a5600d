import type { Refusal, RefusalReason, Upload } from 'dropkit';

export function bytes(count: number): string {
  const units = ['B', 'kB', 'MB', 'GB'];
  const power = Math.min(units.length - 1, Math.floor(Math.log10(Math.max(count, 1)) / 3));
  return `${Number((count / 1000 ** power).toFixed(1))} ${units[power]}`;
}

export function timeLeft(seconds: number | null): string {
  if (seconds === null) return '';
  return seconds < 60 ? `${seconds} s left` : `${Math.round(seconds / 60)} min left`;
}

const REASONS: Record<RefusalReason, string> = {
  type: 'is not an allowed type',
  size: 'is too large',
  empty: 'is empty',
  duplicate: 'has already been added',
  count: 'is one file too many',
};

export const refusalText = ({ file, reason }: Refusal) => `${file.name} ${REASONS[reason]}`;

export function stateText(upload: Upload): string {
  switch (upload.state) {
    case 'queued':
      return 'Queued';
    case 'sending':
      return upload.attempt > 1 ? `Uploading (attempt ${upload.attempt})` : 'Uploading';
    case 'waiting':
      return 'Retrying soon';
    case 'failed':
      return `Failed: ${upload.error}`;
    case 'cancelled':
      return 'Cancelled';
    case 'done':
      return 'Uploaded';
  }
}
