const TABLE = [
  { name: "debug", rank: 20, spelt: /^(debug|trace)$/i },
  { name: "info", rank: 30, spelt: /^(info|notice)$/i },
  { name: "warn", rank: 40, spelt: /^warn(ing)?$/i },
  { name: "error", rank: 50, spelt: /^err(or)?$/i },
  { name: "fatal", rank: 60, spelt: /^(fatal|panic|crit(ical)?)$/i },
];

export const Severity = {
  names: TABLE.map((row) => row.name),

  from(value) {
    const row =
      typeof value === "number"
        ? (TABLE.findLast(({ rank }) => rank <= value) ?? TABLE[0])
        : TABLE.find(({ spelt }) => spelt.test(value));
    return row?.name ?? "info";
  },

  rank(name) {
    return TABLE.find((row) => row.name === name)?.rank;
  },
};
