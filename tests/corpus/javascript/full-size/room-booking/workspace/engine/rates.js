import { lookUp } from "./rooms.js";
import { weekday } from "./stay.js";

const percentOf = (cents, percent) => Math.round((cents * percent) / 100);

/** Seasons are "MM-DD" ranges, and may run over the new year. */
function inSeason(date, { from, to }) {
  const day = date.slice(5);
  return from <= to ? from <= day && day <= to : day >= from || day <= to;
}

export class RateCard {
  constructor(types, { seasons = [], weekendSupplement = 0, longStay, cityTax } = {}) {
    Object.assign(this, { types, seasons, weekendSupplement, longStay, cityTax });
  }

  night(typeId, date) {
    const season = this.seasons.find((candidate) => inSeason(date, candidate));
    const base = percentOf(lookUp(this.types, typeId).rate, season?.percent ?? 100);
    const weekend = weekday(date) >= 5;
    return { date, season: season?.name ?? null, cents: base + (weekend ? this.weekendSupplement : 0) };
  }

  quote(typeId, stay, { adults = 2 } = {}) {
    const nights = stay.nights.map((date) => this.night(typeId, date));
    const gross = nights.reduce((sum, night) => sum + night.cents, 0);
    const qualifies = this.longStay && stay.length >= this.longStay.nights;
    const longStay = qualifies ? percentOf(gross, this.longStay.percent) : 0;
    const tax = this.cityTax ? this.cityTax.cents * adults * Math.min(stay.length, this.cityTax.maxNights) : 0;
    return { nights, longStay, room: gross - longStay, tax, discount: 0, total: gross - longStay + tax };
  }
}
