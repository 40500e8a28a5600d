import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

const { launch } = await import(pathToFileURL(join(process.cwd(), "demo", "app.js")).href);

export function arrive(url) {
  const app = launch(url);
  return {
    ...app,
    follow: (label) => app.open(app.screen().links[label]),
    press: (label) => app.screen().buttons[label](),
    sees(expected) {
      const view = app.screen();
      assert.deepEqual(Object.fromEntries(Object.keys(expected).map((key) => [key, view[key]])), expected);
    },
  };
}

export const area = (prefix) => (name, url, steps) => test(`${prefix} :: ${name}`, () => steps(arrive(url)));
