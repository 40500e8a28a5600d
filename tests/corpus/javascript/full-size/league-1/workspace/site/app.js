import { CompetitionError, Knockout } from "../lib/index.js";
import { html } from "./html.js";
import { layout } from "./layout.js";
import { cupPage, saveCupScore } from "./pages/cup.js";
import { disciplinePage, drawPage, ratingsPage, standingsPage } from "./pages/league.js";
import { clubPage, homePage, recordsPage } from "./pages/news.js";
import { checkPage, fairPlayPage, refereesPage, tipsPage } from "./pages/office.js";
import { sampleSeason } from "./season.js";

const PAGES = {
  "/": homePage,
  "/standings": standingsPage,
  "/draw": drawPage,
  "/cup": cupPage,
  "/ratings": ratingsPage,
  "/discipline": disciplinePage,
  "/records": recordsPage,
  "/club": clubPage,
  "/referees": refereesPage,
  "/fair-play": fairPlayPage,
  "/tips": tipsPage,
  "/check": checkPage,
};

const FORMS = { "/cup": saveCupScore };

export function createSite(season = sampleSeason) {
  const context = {
    season,
    cup: new Knockout(season.cup.entrants, season.cup.scores),
    team: (id) => season.teams.find((team) => team.id === id),
  };

  function respond(target, form) {
    const [path, search] = target.split("?");
    const send = (status, page) => ({ status, body: layout({ league: season.name, path, ...page }) });
    if (!PAGES[path] || (form && !FORMS[path])) {
      return send(404, { title: "Not found", content: html`<p>That one went out of play.</p>` });
    }
    try {
      if (form) FORMS[path](context, form);
      return send(200, PAGES[path](context, new URLSearchParams(search)));
    } catch (error) {
      if (!(error instanceof CompetitionError)) throw error;
      return send(400, { title: "Sorry", content: html`<p role="alert">${error.message}</p>` });
    }
  }

  return {
    get: (target) => respond(target),
    post: (target, form = {}) => respond(target, form),
  };
}
