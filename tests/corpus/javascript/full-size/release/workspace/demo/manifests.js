const SLOT = 100_000;

function weigh(numbers) {
  const [first = 0, second = 0, third = 0] = numbers;
  return (first * SLOT + second) * SLOT + third;
}

function window(token) {
  const sign = /^[\^~<>=]*/.exec(token)[0];
  const numbers = (token.split("-")[0].match(/\d+/g) ?? []).map(Number);
  if (numbers.length === 0) return [0, Infinity];

  const low = weigh(numbers);
  const after = (kept) => weigh(numbers.slice(0, kept)) + SLOT ** (3 - kept);
  switch (sign) {
    case "^":
      return [low, after(numbers.findIndex(Boolean) + 1 || numbers.length)];
    case "~":
      return [low, after(Math.min(numbers.length, 2))];
    case ">=":
      return [low, Infinity];
    case ">":
      return [after(numbers.length), Infinity];
    case "<":
      return [0, low];
    case "<=":
      return [0, after(numbers.length)];
    default:
      return [low, after(numbers.length)];
  }
}

function admits(spec, version) {
  const [core, tag] = version.split("-");
  const weight = weigh(core.split(".").map(Number));
  return spec.split("||").some((choice) => {
    if (tag) {
      const wanted = choice.trim().split(`${core}-`)[1];
      if (!wanted || tag.localeCompare(wanted, "en", { numeric: true }) < 0) return false;
    }
    const windows = choice.trim().split(/ +/).map(window);
    return windows.every(([from, until]) => weight >= from && weight < until);
  });
}

/** Every dependency of one of our packages on another. */
export function audit(repo) {
  const links = [];
  for (const pkg of repo.packages) {
    for (const [name, spec] of Object.entries(pkg.dependencies)) {
      const sibling = repo.find(name);
      if (!sibling) continue;
      const fine = admits(spec.replace(/^workspace:/, ""), sibling.version);
      links.push({ from: pkg.name, to: name, spec, found: sibling.version, fine });
    }
  }
  return links;
}
