const COMMON = /^(\S+) \S+ \S+ \[(\d+)\/(\w+)\/(\d+):(\S+) ([+-]\d{4})\] "(\w+) (\S+)[^"]*" (\d{3}) (\d+|-)/;

function levelForStatus(status) {
  if (status >= 500) return "error";
  return status >= 400 ? "warn" : "info";
}

/** The common log format of web servers. */
export function readAccess(line) {
  const match = COMMON.exec(line);
  if (!match) return null;
  const [, client, day, month, year, clock, zone, method, path, status, bytes] = match;
  return {
    time: `${day} ${month} ${year} ${clock} ${zone}`,
    level: levelForStatus(Number(status)),
    msg: `${method} ${path}`,
    client,
    status: Number(status),
    bytes: bytes === "-" ? 0 : Number(bytes),
  };
}
