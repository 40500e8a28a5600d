/** The same interface as MemoryHistory, mirrored into the address bar. */
export function mirrorToBrowser(history, win = globalThis.window) {
  let depth = 0;
  return {
    get current() {
      return history.current;
    },
    peek: (delta) => history.peek(delta),
    push(url) {
      if (url === history.current.url) return;
      history.push(url);
      win.history.pushState({ depth: ++depth }, "", url);
    },
    replace(url) {
      history.replace(url);
      win.history.replaceState({ depth }, "", url);
    },
    go(delta) {
      history.go(delta);
      depth += delta;
    },
    /** Feed the browser's own back and forward buttons to a router. */
    connect(router) {
      const onPop = (event) => {
        const delta = (event.state?.depth ?? 0) - depth;
        if (delta !== 0 && !router.go(delta)) win.history.go(-delta);
      };
      win.addEventListener("popstate", onPop);
      return () => win.removeEventListener("popstate", onPop);
    },
  };
}

function isPlainClick(event) {
  return event.button === 0 && !(event.metaKey || event.ctrlKey || event.shiftKey || event.altKey);
}

/** Send clicks on same-site links under `root` to `navigate`. */
export function captureLinks(root, navigate) {
  root.addEventListener("click", (event) => {
    const anchor = event.target.closest("a[href]");
    if (!anchor || !isPlainClick(event) || anchor.target || anchor.hasAttribute("download")) return;
    if (anchor.origin !== root.ownerDocument.location.origin) return;
    event.preventDefault();
    navigate(anchor.pathname + anchor.search + anchor.hash);
  });
}
