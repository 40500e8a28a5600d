import { encodeWiegand } from "../../src/index.js";
import { site } from "../site.js";
import { html } from "./html.js";

const DAY = 86_400_000;

function note(holder, at) {
  if (holder.suspended) return { tone: "alarm", text: "Suspended" };
  if (!holder.expires) return { tone: "calm", text: "Permanent" };
  const days = Math.ceil((Date.parse(holder.expires) - at) / DAY);
  if (days <= 0) return { tone: "alarm", text: "Collect this badge" };
  return { tone: days < 7 ? "busy" : "calm", text: `${days} d left` };
}

function initials(name) {
  return name
    .split(" ")
    .slice(0, 2)
    .map((word) => word[0].toUpperCase())
    .join("");
}

export const badges = {
  title: "Badges",

  render({ controller, at }) {
    const holders = [...controller.holders.values()].sort((a, b) => a.name.localeCompare(b.name));
    const tile = (holder) => {
      const { tone, text } = note(holder, at);
      const frame = encodeWiegand({ facility: site.facility, card: Number(holder.badge) });
      return html`
        <section class="tile">
          <strong aria-hidden="true">${initials(holder.name)}</strong>
          <h2>${holder.name}</h2>
          <p>${controller.roles.expand(holder.roles).join(", ")}</p>
          <p class="${tone}">${text}</p>
          <code>${parseInt(frame, 2).toString(16).padStart(7, "0")}</code>
        </section>`;
    };
    return html`<div class="tiles">${holders.map(tile)}</div>`;
  },
};
