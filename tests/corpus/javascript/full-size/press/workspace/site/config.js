export const DEFAULTS = {
  title: "The Hell Box",
  tagline: "Notes from a small letterpress shop",
  url: "https://hellbox.example",
  locale: "en",
  feedSize: 15,
};

export const POST_FIELDS = {
  title: { type: "string", required: true },
  date: { type: "date", required: true },
  updated: { type: "date" },
  tags: { type: "list", default: [] },
  draft: { type: "boolean", default: false },
};
