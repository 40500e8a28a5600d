// A format takes a trimmed line and gives an object, or undefined if the line is not its own.

const MONTHS = "JanFebMarAprMayJunJulAugSepOctNovDec";
const CLF =
  /^(?<host>\S+) \S+ \S+ \[(?<d>\d\d)\/(?<mon>\w{3})\/(?<y>\d{4}):(?<hms>[\d:]{8}) (?<zh>[+-]\d\d)(?<zm>\d\d)\] "(?<request>[^"]*)" (?<code>\d+)/;

export function json(line) {
  try {
    return line[0] === "{" ? JSON.parse(line) : undefined;
  } catch {
    return undefined;
  }
}

export function clf(line) {
  const found = CLF.exec(line)?.groups;
  if (!found) return undefined;
  const month = String(MONTHS.indexOf(found.mon) / 3 + 1).padStart(2, "0");
  const status = Number(found.code);
  return {
    time: `${found.y}-${month}-${found.d}T${found.hms}${found.zh}:${found.zm}`,
    level: { 4: "warn", 5: "error" }[found.code[0]],
    message: found.request.replace(/ HTTP\/\S+$/, ""),
    host: found.host,
    status,
  };
}

export function keyValue(line) {
  const result = {};
  let at = 0;
  while (at < line.length) {
    const equals = line.indexOf("=", at);
    const key = line.slice(at, equals);
    if (equals < 0 || !/^[\w.@-]+$/.test(key)) return undefined;
    at = equals + 1;
    let value = "";
    if (line[at] === '"') {
      for (at += 1; at < line.length && line[at] !== '"'; at += 1) {
        value += line[at] === "\\" ? line[++at] : line[at];
      }
      at += 1;
      result[key] = value;
    } else {
      while (at < line.length && line[at] !== " ") value += line[at++];
      result[key] = value === "" || Number.isNaN(Number(value)) ? value : Number(value);
    }
    while (line[at] === " ") at += 1;
  }
  return result;
}
