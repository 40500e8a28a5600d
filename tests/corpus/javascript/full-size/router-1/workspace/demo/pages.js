import { century, events, materials, objects, visitSections } from "./content.js";

const PER_PAGE = 3;
const objectLink = (item) => [item.title, { name: "object", params: { id: item.id } }];
const toggled = (list, item) => (list.includes(item) ? list.filter((other) => other !== item) : [...list, item]);

function collection({ query }, { router }) {
  const chosen = objects
    .filter((item) => !query.material.length || query.material.includes(item.material))
    .filter((item) => item.onShow || !query.shown)
    .sort((a, b) => (query.order === "year" ? a.year - b.year : a.title.localeCompare(b.title)));
  const summary = [`page ${query.page}`, `by ${query.order}`, query.material.join("+") || "any material"];
  if (query.shown) summary.push("on show");
  return {
    title: "Collection",
    text: [summary.join(", ")],
    links: [
      ...chosen.slice((query.page - 1) * PER_PAGE, query.page * PER_PAGE).map(objectLink),
      ...materials.map((name) => [name, router.withQuery({ material: toggled(query.material, name), page: 1 })]),
      ["Next page", router.withQuery({ page: query.page + 1 })],
      ["On show", router.withQuery({ shown: !query.shown })],
    ],
    buttons: {
      "By year": () => router.replace(router.withQuery({ order: "year" })),
      "By title": () => router.replace(router.withQuery({ order: "title" })),
    },
  };
}

function object({ params }) {
  const item = objects.find((candidate) => candidate.id === Number(params.id));
  if (!item) return { title: "No such object" };
  return {
    title: item.title,
    text: [`${item.material}, ${century(item.year)}`, item.onShow ? "In the galleries" : "In store"],
    links: objects.filter((other) => other !== item && other.material === item.material).map(objectLink),
  };
}

function login({ query }, { router, session }) {
  const signIn = () => {
    session.signedIn = true;
    router.replace(query.next);
  };
  return { title: "Sign in", buttons: { "Sign in": signIn } };
}

function notes(route, { session }) {
  return {
    title: "My notes",
    text: session.notes,
    buttons: {
      Write: () => (session.draft = "Ask about the lantern"),
      Save: () => {
        session.notes.push(session.draft);
        session.draft = "";
      },
    },
  };
}

function sitemap() {
  const groups = new Map();
  for (const item of [...objects].sort((a, b) => a.year - b.year)) {
    const label = century(item.year);
    groups.set(label, [...(groups.get(label) ?? []), item.title]);
  }
  return { title: "Site map", text: [...groups].map(([label, titles]) => `${label}: ${titles.join(", ")}`) };
}

export const pages = {
  collection,
  object,
  login,
  notes,
  sitemap,
  home: () => ({ title: "Harbour Museum", links: [["Step-free access", { name: "visit", hash: "access" }]] }),
  visit: () => ({ title: "Visit", text: visitSections.map((part) => `${part.heading}: ${part.text}`) }),
  highlights: () => ({ title: "Highlights", links: objects.slice(0, 2).map(objectLink) }),
  theme: ({ params }) => ({ title: `Theme: ${params.theme}` }),
  archive: ({ params }) => ({ title: `Archive: ${params.file}` }),
  events: ({ params }) => ({
    title: params.year ? `Events in ${params.year}` : "Events",
    text: events.filter((event) => !params.year || String(event.year) === params.year).map((event) => event.title),
  }),
  members: (route, { session }) => ({
    title: "Members",
    links: [["My notes", { name: "notes" }]],
    buttons: { "Sign out": () => (session.signedIn = false) },
  }),
  missing: () => ({ title: "Not found" }),
};
