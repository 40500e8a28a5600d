import type { Entry, Mark, Span } from '../model';

function merge(members: Entry[]): Mark {
  if (members.length === 1) return { ...members[0], members };
  const themes = new Set(members.map((member) => member.theme));
  return {
    id: `cluster-${members[0].id}`,
    title: `${members.length} events`,
    start: members.reduce((total, member) => total + member.start, 0) / members.length,
    theme: themes.size === 1 ? members[0].theme : undefined,
    members,
  };
}

/** Moments less than `reach` years after the first of a group join it. Periods never do. */
export function cluster(entries: readonly Entry[], reach: number): Mark[] {
  const moments = entries.filter((entry) => entry.end === undefined).sort((a, b) => a.start - b.start);
  const groups: Entry[][] = [];
  for (const moment of moments) {
    const open = groups.at(-1);
    if (open && moment.start - open[0].start < reach) open.push(moment);
    else groups.push([moment]);
  }
  const periods = entries.filter((entry) => entry.end !== undefined).map((entry) => [entry]);
  return [...periods, ...groups].map(merge);
}

export function extentOf(entries: readonly Entry[]): Span {
  return {
    from: Math.min(...entries.map((entry) => entry.start)),
    to: Math.max(...entries.map((entry) => entry.end ?? entry.start)),
  };
}
