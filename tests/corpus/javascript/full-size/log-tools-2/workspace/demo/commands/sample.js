const START = Date.UTC(2025, 8, 14, 3, 0, 0);
const SERVICES = ["gateway", "basket", "payments", "mailer"];
const PATHS = ["/", "/basket", "/basket/items", "/checkout", "/account"];

const TROUBLE = [
  (n) => ({ level: "warn", msg: `slow query took ${300 + n}ms` }),
  (n) => ({ level: "warn", msg: `retrying job ${n} for user${n}@example.com` }),
  (n) => ({ level: "error", msg: `upstream timed out after ${n * 10}ms` }),
  (n) => ({ level: "error", msg: `no stock for 'sku-${n}'`, frames: ["reserve (stock.js:41)", "submit (order.js:12)"] }),
];

function generator(seed) {
  let state = seed;
  return (below) => {
    state = (state * 48271) % 2147483647;
    return state % below;
  };
}

function asLogfmt(entry) {
  return Object.entries(entry)
    .map(([key, value]) => `${key}=${/\s/.test(value) ? JSON.stringify(value) : value}`)
    .join(" ");
}

export const sample = {
  summary: "make up a log with an outage in the middle",
  options: {
    lines: { type: "string", default: "400" },
    seed: { type: "string", default: "7" },
  },
  run({ options, print }) {
    const roll = generator(Number(options.seed) || 1);
    const total = Number(options.lines);
    let time = START;
    for (let index = 0; index < total; index += 1) {
      time += 200 + roll(4000);
      const outage = Math.abs(index / total - 0.5) < 0.06;
      const normal = { level: "info", msg: `GET ${PATHS[roll(PATHS.length)]}`, took: 20 + roll(outage ? 3000 : 180) };
      const { frames = [], ...event } = roll(100) < (outage ? 70 : 4) ? TROUBLE[roll(TROUBLE.length)](roll(900)) : normal;
      const service = SERVICES[roll(SERVICES.length)];
      const entry = { time: new Date(time).toISOString(), ...event, service, req: `r${Math.floor(index / 3)}` };
      print(service === "gateway" ? asLogfmt(entry) : JSON.stringify(entry));
      frames.forEach((frame) => print(`    at ${frame}`));
    }
  },
};
