import { BookingError } from "./errors.js";

/**
 * @typedef {object} RoomType
 * @property {string} id
 * @property {string} name
 * @property {number} units how many such rooms the hotel has
 * @property {number} sleeps
 * @property {number} rate an ordinary night, in cents
 */

/** @returns {RoomType} */
export function defineRoomType({ id, name = id, units = 1, sleeps = 2, rate, ...extras }) {
  if (!id || !(rate > 0)) throw new BookingError("bad-room", "A room type needs an id and a rate");
  return Object.freeze({ id, name, units, sleeps, rate, ...extras });
}

export function lookUp(types, id) {
  const type = types.find((candidate) => candidate.id === id);
  if (!type) throw new BookingError("unknown-room", `There is no room called ${id}`);
  return type;
}
