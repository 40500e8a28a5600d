import { Roles } from "./roles.js";

function reachableZones(doors) {
  const reached = new Set(["outside"]);
  for (const zone of reached) {
    for (const door of doors) if (door.from === zone) reached.add(door.to);
  }
  return reached;
}

/** Mistakes in a site description that would otherwise show up at a door. */
export function lintSite({ zones, doors, roles, holders }) {
  const warnings = [];
  const reached = reachableZones(doors);
  for (const zone of Object.keys(zones)) {
    if (!reached.has(zone)) warnings.push(`no door leads to ${zone}`);
  }
  for (const door of doors) {
    if (!zones[door.to]) warnings.push(`${door.id} leads to an unknown zone`);
  }

  const seen = new Set();
  const used = new Set();
  for (const holder of holders) {
    if (seen.has(holder.badge)) warnings.push(`badge ${holder.badge} is issued twice`);
    seen.add(holder.badge);
    try {
      for (const role of new Roles(roles).expand(holder.roles)) used.add(role);
    } catch (error) {
      warnings.push(`badge ${holder.badge}: ${error.message}`);
    }
  }
  for (const role of Object.keys(roles)) {
    if (!used.has(role)) warnings.push(`nobody has the role ${role}`);
  }
  return warnings;
}
