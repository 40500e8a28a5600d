import { MemoryHistory, createRouter } from "../lib/index.js";
import { visitSections } from "./content.js";
import { pages } from "./pages.js";
import { museumRoutes } from "./routes.js";

const MENU = { home: "Home", collection: "Collection", visit: "Visit", events: "Events", members: "Members" };

function createViewport() {
  return {
    top: 0,
    scrollTo(top) {
      this.top = Math.max(0, top);
    },
    offsetOf: (id) => visitSections.find((section) => section.id === id)?.top,
  };
}

export function launch(url = "/") {
  const session = { signedIn: false, draft: "", notes: [] };
  const viewport = createViewport();
  const router = createRouter({ routes: museumRoutes(session), history: new MemoryHistory(url), viewport });
  router.start();

  function screen() {
    const route = router.current;
    const { title, text = [], links = [], buttons = {} } = pages[route.name](route, { router, session });
    const menu = Object.entries(MENU).map(([name, label]) => [label, { name }]);
    return {
      address: route.url,
      title,
      text,
      buttons,
      links: Object.fromEntries([...menu, ...links].map(([label, target]) => [label, router.href(target)])),
      section: MENU[Object.keys(MENU).find(router.isActive)],
      scrollTop: viewport.top,
      canGoBack: router.canGo(-1),
      canGoForward: router.canGo(1),
    };
  }

  return {
    screen,
    open: router.push,
    back: () => router.go(-1),
    forward: () => router.go(1),
    scroll: (top) => viewport.scrollTo(top),
  };
}
