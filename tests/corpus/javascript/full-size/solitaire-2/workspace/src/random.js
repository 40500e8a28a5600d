const MODULUS = 2n ** 31n;

function* sequence(seed) {
  let state = BigInt(seed);
  for (;;) {
    state = (state * 214013n + 2531011n) % MODULUS;
    yield Number(state / 65536n);
  }
}

/** Card ids in the order they are dealt for a numbered game. */
export function dealOrder(seed) {
  const ids = [...Array(52).keys()];
  const numbers = sequence(seed);
  for (let left = 52; left > 1; left--) {
    const chosen = numbers.next().value % left;
    [ids[chosen], ids[left - 1]] = [ids[left - 1], ids[chosen]];
  }
  return ids.reverse();
}

/** The same deal number for everybody on a given UTC day. */
export function dailyDeal(date = new Date()) {
  const day = Math.floor(date.getTime() / 86_400_000);
  return 1 + ((day * 7919) % 32000);
}
