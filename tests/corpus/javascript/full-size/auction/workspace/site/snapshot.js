import { visit } from "./app.js";
import { toHtml } from "./runtime.js";

const view = visit(process.argv[2] ?? "catalogue");
console.log(`<!doctype html><meta charset="utf-8"><title>Saleroom</title>${toHtml(view())}`);
