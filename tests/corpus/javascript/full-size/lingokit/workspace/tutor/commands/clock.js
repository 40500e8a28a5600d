import { LessonError, numberInWords } from "../../src/index.js";

const PARTS_OF_DAY = [
  [6, "de la madrugada"],
  [13, "de la mañana"],
  [21, "de la tarde"],
  [24, "de la noche"],
];

const MONTHS = "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre".split(" ");
const WEEKDAYS = "domingo lunes martes miércoles jueves viernes sábado".split(" ");

function minutesInWords(minutes) {
  if (minutes === 0) return "en punto";
  const distance = Math.min(minutes, 60 - minutes);
  const amount = { 15: "cuarto", 30: "media" }[distance] ?? numberInWords(distance);
  return `${minutes > 30 ? "menos" : "y"} ${amount}`;
}

export const clock = {
  time: {
    usage: "time HH:MM",
    about: "tell the time",
    run(_, rest) {
      const match = /^([01]?\d|2[0-3]):([0-5]\d)$/.exec(rest);
      if (!match) throw new LessonError("write the time like 17:45");
      const [hours, minutes] = [Number(match[1]), Number(match[2])];
      const named = (hours + (minutes > 30 ? 1 : 0)) % 12 || 12;
      const opening = named === 1 ? "Es la una" : `Son las ${numberInWords(named)}`;
      const [, part] = PARTS_OF_DAY.find(([before]) => hours < before);
      return [`${opening} ${minutesInWords(minutes)} ${part}`];
    },
  },

  date: {
    usage: "date [YYYY-MM-DD]",
    about: "say a date",
    run({ today }, rest) {
      const date = new Date(rest || today());
      if (Number.isNaN(date.getTime())) throw new LessonError("write the date like 2025-03-01");
      const [day, year] = [date.getUTCDate(), date.getUTCFullYear()].map((value) => numberInWords(value));
      return [`${WEEKDAYS[date.getUTCDay()]}, ${day} de ${MONTHS[date.getUTCMonth()]} de ${year}`];
    },
  },
};
