export const TIMER = `// Calls back once things have gone quiet
export function debounce(callback, wait = 200) {
  let timer;
  return (...args) => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      callback(...args);
    }, wait);
  };
}
`;

export const PRIMES = `def primes(limit):
    # Cross off the multiples of each prime in turn
    crossed = set()
    for number in range(2, limit):
        if number not in crossed:
            yield number
            crossed.update(range(number * number, limit, number))


print("Primes:", *primes(50))
`;

export const LETTER = [
  "Notes for the the next release  ",
  "",
  "This line goes on for rather longer than anybody would want to read in a narrow editor pane.",
  "TODO: mention the new themes",
].join("\n");
