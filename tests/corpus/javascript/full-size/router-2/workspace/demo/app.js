import { Router } from "../packages/signpost/src/index.js";
import { createInstance, renderWith } from "./hooks.js";
import { CollectionPage, HighlightsPage, ObjectPage, ThemePage } from "./pages/collection.js";
import { ArchivePage, EventsPage, GroupsPage, HomePage, NotFoundPage, VisitPage } from "./pages/general.js";
import { LoginPage, MembersPage, NotesPage } from "./pages/members.js";

const SECTIONS = { Collection: "/collection", Visit: "/visit", Events: "/events", Members: "/members" };

function buildRouter(account) {
  return new Router()
    .route("/", { page: HomePage })
    .route("/visit", { page: VisitPage })
    .route("/groups", { page: GroupsPage, defaults: { size: 10, guided: false } })
    .route("/events/:year?", { page: EventsPage }, { year: /^\d{4}$/ })
    .route("/archive/*file", { page: ArchivePage })
    .route("/collection", { page: CollectionPage })
    .route("/collection/:theme", { page: ThemePage })
    .route("/collection/:id", { page: ObjectPage }, { id: /^\d+$/ })
    .route("/collection/highlights", { page: HighlightsPage })
    .route("/login", { page: LoginPage })
    .route("/members", { page: MembersPage })
    .route("/members/notes", { page: NotesPage })
    .route("/*path", { page: NotFoundPage })
    .redirect("/objects/:id", "/collection/:id")
    .redirect("/tickets", "/plan")
    .redirect("/plan", "/visit")
    .use("/members", (visit) => {
      if (account.member) return undefined;
      account.returnTo = visit.url;
      return "/login";
    });
}

export function launch(url = "/") {
  const account = { member: false, notes: [] };
  const router = buildRouter(account);
  let mounted = null;
  let notice = null;
  let scrollTop = 0;

  router.on("change", ({ data }) => {
    notice = null;
    if (mounted?.page !== data.page) mounted = { page: data.page, instance: createInstance({ router, account }) };
  });
  router.start(url);

  const render = () => renderWith(mounted.instance, mounted.page);

  function unlessHeld(move) {
    render();
    const [reason] = mounted.instance.blockers;
    if (reason) {
      notice = reason;
      return;
    }
    move();
  }

  return {
    open: (address) => unlessHeld(() => router.navigate(address)),
    back: () => unlessHeld(() => router.travel("back")),
    forward: () => unlessHeld(() => router.travel("forward")),
    scroll: (top) => (scrollTop = top),
    screen() {
      const view = render();
      return {
        text: [],
        buttons: {},
        ...view,
        links: { Home: "/", ...SECTIONS, ...view.links },
        address: router.visit.url,
        section: Object.keys(SECTIONS).find((label) => router.isAt(SECTIONS[label])),
        canGoBack: router.canTravel("back"),
        canGoForward: router.canTravel("forward"),
        notice,
        scrollTop,
      };
    },
  };
}
