import { RuleError } from "../src/index.js";
import { html } from "./html.js";
import { layout } from "./layout.js";
import { sampleSeason } from "./season.js";
import { openStore } from "./store.js";
import club from "./views/club.js";
import cup from "./views/cup.js";
import discipline from "./views/discipline.js";
import draw from "./views/draw.js";
import front from "./views/front.js";
import grid from "./views/grid.js";
import preview from "./views/preview.js";
import ratings from "./views/ratings.js";
import standings from "./views/standings.js";

const views = [front, standings, draw, cup, ratings, discipline, preview, grid, club];

class Site {
  constructor(season) {
    this.store = openStore(season);
  }

  get(target) {
    return this.#serve(target, () => {});
  }

  post(target, form) {
    return this.#serve(target, (view) => {
      if (!view.submit) throw new RuleError("read-only", "This page has no form");
      view.submit(this.store, form);
    });
  }

  #serve(target, act) {
    const [path, search = ""] = target.split("?");
    const view = views.find((candidate) => candidate.path.test(path));
    if (!view) return this.#page(404, path, "Offside", html`<p>There is no such page.</p>`);
    try {
      act(view);
      const request = { query: new URLSearchParams(search), params: view.path.exec(path).slice(1) };
      return this.#page(200, path, view.title, view.render(this.store, request));
    } catch (error) {
      if (error instanceof RuleError) return this.#page(400, path, view.title, html`<p class="error">${error.message}</p>`);
      throw error;
    }
  }

  #page(status, path, title, content) {
    return { status, body: layout({ league: this.store.name, path, title, content }) };
  }
}

export const createSite = (season = sampleSeason) => new Site(season);
