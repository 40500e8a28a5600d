/** Interleave logs that are each in order. A record with no time stays behind its neighbour. */
export function* mergeByTime(logs) {
  const cursors = logs.map((records) => ({ records, at: 0 }));
  const timeOf = (cursor) => cursor.records[cursor.at].time ?? -Infinity;
  for (;;) {
    const live = cursors.filter((cursor) => cursor.at < cursor.records.length);
    if (live.length === 0) return;
    const next = live.reduce((best, cursor) => (timeOf(cursor) < timeOf(best) ? cursor : best));
    yield next.records[next.at++];
  }
}
