import type { Transport } from '../model';

/** Wraps a transport so that a file goes in parts, and a second attempt skips the parts that arrived. */
export function chunked(inner: Transport, partBytes: number): Transport {
  const confirmed = new WeakMap<File, number>();
  return async (file, progress, signal) => {
    for (let offset = confirmed.get(file) ?? 0; offset < file.size; offset += partBytes) {
      signal.throwIfAborted();
      const name = `${file.name}.part${offset / partBytes + 1}`;
      const part = new File([file.slice(offset, offset + partBytes)], name);
      await inner(part, (sent) => progress(offset + sent), signal);
      confirmed.set(file, offset + partBytes);
    }
    confirmed.delete(file);
  };
}
