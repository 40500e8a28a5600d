import { audit } from "../manifests.js";
import { aligned } from "../terminal.js";

export function check(repo, { paint }) {
  const links = audit(repo);
  const broken = links.filter((link) => !link.fine);
  const rows = links.map((link) => [
    link.fine ? paint.green("ok") : paint.red("BAD"),
    link.from,
    `wants ${link.to} ${link.spec},`,
    `has ${link.found}`,
  ]);
  return {
    code: broken.length ? 1 : 0,
    lines: [...aligned(rows), `${broken.length} of ${links.length} links need attention`],
  };
}
