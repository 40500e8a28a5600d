export function museumRoutes(session) {
  return [
    { name: "missing", path: "/*path" },
    { name: "home", path: "/" },
    { name: "visit", path: "/visit" },
    { name: "events", path: "/events/:year(\\d{4})?" },
    { name: "archive", path: "/archive/*file" },
    { name: "sitemap", path: "/sitemap" },
    {
      name: "collection",
      path: "/collection",
      query: {
        page: { type: "integer", min: 1, default: 1 },
        order: { type: "string", oneOf: ["title", "year"], default: "title" },
        material: { type: "list", default: [] },
        shown: { type: "flag", default: false },
      },
      children: [
        { name: "theme", path: ":theme" },
        { name: "object", path: ":id(\\d+)" },
        { name: "highlights", path: "highlights" },
      ],
    },
    { path: "/objects/:id", redirect: ({ params }) => ({ name: "object", params }) },
    { path: "/tickets", redirect: "/plan" },
    { path: "/plan", redirect: "/visit" },
    { name: "login", path: "/login", query: { next: { type: "string", default: "/" } } },
    {
      name: "members",
      path: "/members",
      beforeEnter: (to) => session.signedIn || { name: "login", query: { next: to.url } },
      children: [{ name: "notes", path: "notes", beforeLeave: () => session.draft === "" }],
    },
  ];
}
