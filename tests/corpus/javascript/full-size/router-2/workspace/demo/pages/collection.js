import { MATERIALS, caption, catalogue, linksTo } from "../catalogue.js";
import { useParams, useRouter, useSearchState } from "../hooks.js";

const ORDERS = {
  title: (a, b) => a.title.localeCompare(b.title),
  year: (a, b) => a.year - b.year,
};

const FIELDS = {
  page: { initial: 1, accept: (page) => Number.isInteger(page) && page > 0 },
  order: { initial: "title", accept: (order) => Object.hasOwn(ORDERS, order) },
  material: { initial: [] },
  shown: { initial: false },
};

export function CollectionPage() {
  const router = useRouter();
  const [{ page, order, material, shown }, linkTo] = useSearchState(FIELDS);

  const items = catalogue
    .filter((item) => (material.length === 0 || material.includes(item.material)) && (!shown || item.room))
    .sort(ORDERS[order]);

  const links = linksTo(items.slice(page * 3 - 3, page * 3));
  for (const name of MATERIALS) {
    const others = material.filter((picked) => picked !== name);
    links[name] = linkTo({ page: 1, material: others.length < material.length ? others : [...material, name] });
  }
  links["Next page"] = linkTo({ page: page + 1 });
  links["On show"] = linkTo({ shown: !shown });

  const reorder = (by) => () => router.navigate(linkTo({ order: by }), { replace: true });
  return {
    title: "Collection",
    text: [`page ${page}, by ${order}, ${material.join("+") || "any material"}${shown ? ", on show" : ""}`],
    links,
    buttons: { "By year": reorder("year"), "By title": reorder("title") },
  };
}

export function ObjectPage() {
  const { id } = useParams();
  const item = catalogue.find((entry) => entry.id === id);
  return item ? { title: item.title, text: [caption(item)] } : { title: "No such object" };
}

export function HighlightsPage() {
  return { title: "Highlights", links: linksTo(catalogue.filter((item) => item.year < 1850)) };
}

export function ThemePage() {
  return { title: `Theme: ${useParams().theme}` };
}
