import type { HoistConfig } from '../tokens';

export interface Rejection {
  name: string;
  problem: string;
}

export function acceptsType(accept: string, file: File): boolean {
  const entries = accept.toLowerCase().split(/\s*,\s*/).filter(Boolean);
  const extension = file.name.slice(file.name.lastIndexOf('.')).toLowerCase();
  const family = file.type.replace(/\/.*/, '/*');
  return entries.length === 0 || [extension, family, file.type].some((form) => entries.includes(form));
}

export function problemWith(file: File, config: HoistConfig): string | null {
  if (!acceptsType(config.accept, file)) return 'is not an allowed type';
  if (!file.size) return 'is empty';
  return file.size > config.maxSize ? 'is too large' : null;
}
