import { BookingError } from "../engine/index.js";
import { openHotel } from "./hotel.js";
import { about } from "./pages/about.js";
import { book, cancel, view } from "./pages/booking.js";
import { arrivals, performance } from "./pages/desk.js";
import { group } from "./pages/group.js";
import { home } from "./pages/home.js";
import { cleaning, letter } from "./pages/letters.js";
import { quote, rooms } from "./pages/rooms.js";
import { html } from "./views/html.js";
import { layout } from "./views/layout.js";

const PAGES = {
  "GET /": home,
  "GET /rooms": rooms,
  "GET /quote": quote,
  "GET /group": group,
  "GET /booking": view,
  "POST /book": book,
  "POST /cancel": cancel,
  "GET /about": about,
  "GET /desk/letter": letter,
  "GET /desk/cleaning": cleaning,
  "GET /desk/arrivals": arrivals,
  "GET /desk/performance": performance,
};

const STATUS = { "not-found": 404, "sold-out": 409, "already-cancelled": 409, "no-fit": 409 };

export function createSite({ now = () => new Date() } = {}) {
  const hotel = openHotel();

  return function handle({ method = "GET", url, form = {} }) {
    const [path, query] = url.split("?");
    const params = { ...Object.fromEntries(new URLSearchParams(query)), ...form };
    const respond = (status, title, data, body) =>
      params.format === "json"
        ? { status, type: "application/json", body: JSON.stringify(data) }
        : { status, type: "text/html", body: String(layout(hotel, title, body())) };

    try {
      const page = PAGES[`${method} ${path}`];
      if (!page) throw new BookingError("not-found", "We have no such page");
      const moment = now();
      const data = page.load({ hotel, params, now: moment, today: moment.toISOString().slice(0, 10) });
      return respond(200, page.title, data, () => page.render(data, params));
    } catch (error) {
      if (!(error instanceof BookingError)) throw error;
      const notice = () => html`<p role="alert">${error.message}.</p>`;
      return respond(STATUS[error.code] ?? 422, "Sorry", { error: error.code }, notice);
    }
  };
}
