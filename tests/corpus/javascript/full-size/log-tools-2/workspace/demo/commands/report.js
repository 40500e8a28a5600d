import { LEVELS, atLeast, createRedactor, evaluate, groupRecords, parseRule } from "../../lib/index.js";
import { clock, span } from "../ui/format.js";

const PAGING_RULES = ["fatal >= 1 in 5m", "error >= 3 in 1m by service"];

const STYLE = `
  body { font: 15px/1.5 system-ui, sans-serif; margin: 2rem auto; max-width: 46rem; }
  h2 { border-bottom: 1px solid #ccd; margin-top: 2rem; }
  code { background: #f3f3f7; padding: 0 0.3em; }
  .counts { display: flex; gap: 1rem; padding: 0; list-style: none; }
  .counts li { flex: 1; padding: 0.6rem; border-radius: 6px; background: #f3f3f7; }
  .counts b { display: block; font-size: 1.5rem; }
  .error b, .fatal b { color: #b3261e; }
  .warn b { color: #9a6700; }
`;

const ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };
const escape = (text) => String(text).replace(/[&<>"]/g, (character) => ENTITIES[character]);

function section(title, items, whenEmpty) {
  const body = items.length ? `<ul>${items.map((item) => `<li>${item}</li>`).join("")}</ul>` : `<p>${whenEmpty}</p>`;
  return `<h2>${title}</h2>\n${body}`;
}

function counts(records) {
  const tiles = LEVELS.map((level) => {
    const total = records.filter((record) => record.level === level).length;
    return `<li class="${level}"><b>${total}</b>${level}</li>`;
  });
  return `<ul class="counts">${tiles.join("")}</ul>`;
}

export const report = {
  summary: "an HTML handover note for the next shift",
  options: {
    title: { type: "string", default: "On-call handover" },
  },
  run({ records, options, print }) {
    const safe = records.map(createRedactor());
    const pages = PAGING_RULES.flatMap((rule) =>
      evaluate(parseRule(rule), safe).map(
        ({ key, start, end }) => `<code>${escape(rule)}</code> ${escape(key ?? "")} at ${clock(start)} for ${span(end - start)}`,
      ),
    );
    const recurring = groupRecords(safe.filter(atLeast("warn"))).map(
      (group) => `${group.count} × <code>${escape(group.template)}</code>`,
    );
    print(`<!doctype html><meta charset="utf-8"><title>${escape(options.title)}</title><style>${STYLE}</style>`);
    print(`<h1>${escape(options.title)}</h1>`);
    print(counts(safe));
    print(section("Pages", pages, "Nobody was woken."));
    print(section("Recurring", recurring, "Nothing above info."));
  },
};
