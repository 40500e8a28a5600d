/** Visited addresses, kept as the ones behind and the ones ahead. */
export class Stack {
  behind = [];
  ahead = [];
  here = null;

  visit(url) {
    if (url === this.here) return;
    if (this.here !== null) this.behind.push(this.here);
    this.here = url;
    this.ahead = [];
  }

  swap(url) {
    this.here = url;
  }

  /** @param {"back" | "forward"} direction */
  step(direction) {
    const [from, to] = direction === "back" ? [this.behind, this.ahead] : [this.ahead, this.behind];
    if (from.length === 0) return false;
    to.push(this.here);
    this.here = from.pop();
    return true;
  }
}
