// Every action can be carried out and reversed any number of times.

function flipOnto(source, target, count, hidden) {
  for (let n = 0; n < count; n++) {
    const [card] = source.take(1);
    card.hidden = hidden;
    target.put([card]);
  }
}

export class Transfer {
  type = "transfer";
  revealed = false;

  constructor(source, target, count) {
    Object.assign(this, { source, target, count });
  }

  run() {
    this.target.put(this.source.take(this.count));
    this.revealed = this.source.top?.hidden === true;
    if (this.revealed) this.source.top.hidden = false;
  }

  reverse() {
    if (this.revealed) this.source.top.hidden = true;
    this.source.put(this.target.take(this.count));
  }
}

export class Draw {
  type = "draw";

  constructor(table, most) {
    this.table = table;
    this.count = Math.min(most, table.stock.size);
  }

  run() {
    flipOnto(this.table.stock, this.table.waste, this.count, false);
  }

  reverse() {
    flipOnto(this.table.waste, this.table.stock, this.count, true);
  }
}

export class Redeal {
  type = "redeal";

  constructor(table) {
    this.table = table;
    this.count = table.waste.size;
  }

  run() {
    flipOnto(this.table.waste, this.table.stock, this.count, true);
  }

  reverse() {
    flipOnto(this.table.stock, this.table.waste, this.count, false);
  }
}
