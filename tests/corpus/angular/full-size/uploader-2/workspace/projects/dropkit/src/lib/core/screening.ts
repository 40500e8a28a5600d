import type { Refusal, RefusalReason, Rules } from '../model';

function matches(file: File, pattern: string): boolean {
  const wanted = pattern.trim().toLowerCase();
  if (wanted.startsWith('.')) return file.name.toLowerCase().endsWith(wanted);
  if (wanted.endsWith('/*')) return file.type.startsWith(wanted.slice(0, -1));
  return file.type === wanted;
}

function reasonAgainst(file: File, held: readonly File[], rules: Rules): RefusalReason | null {
  if (rules.accept && !rules.accept.some((pattern) => matches(file, pattern))) return 'type';
  if (file.size === 0) return 'empty';
  if (file.size > (rules.maxBytes ?? Infinity)) return 'size';
  if (held.some((other) => other.name === file.name && other.size === file.size)) return 'duplicate';
  if (held.length >= (rules.maxFiles ?? Infinity)) return 'count';
  return null;
}

/** Sort a batch into files that may join `existing` and files that may not. */
export function screen(batch: Iterable<File>, existing: readonly File[], rules: Rules) {
  const accepted: File[] = [];
  const refused: Refusal[] = [];
  for (const file of batch) {
    const reason = reasonAgainst(file, [...existing, ...accepted], rules);
    if (reason) refused.push({ file, reason });
    else accepted.push(file);
  }
  return { accepted, refused };
}
