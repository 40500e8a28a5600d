/**
 * Other documents that share tags with this one, closest first. A rare tag says more than a
 * common one, so each counts for the inverse of how often it is used.
 */
export function relatedTo(document, all, { limit = 3, field = "tags" } = {}) {
  const tagsOf = (other) => other.data[field] ?? [];
  const uses = new Map();
  for (const tag of all.flatMap(tagsOf)) uses.set(tag, (uses.get(tag) ?? 0) + 1);

  const own = new Set(tagsOf(document));
  return all
    .filter((other) => other !== document)
    .map((other) => ({
      other,
      closeness: tagsOf(other).reduce((sum, tag) => sum + (own.has(tag) ? 1 / uses.get(tag) : 0), 0),
    }))
    .filter(({ closeness }) => closeness > 0)
    .sort((a, b) => b.closeness - a.closeness)
    .slice(0, limit)
    .map(({ other }) => other);
}
