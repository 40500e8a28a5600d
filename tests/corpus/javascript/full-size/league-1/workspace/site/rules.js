// From the league handbook, section 4.
export const TABLE_RULES = {
  win: 3,
  draw: 1,
  order: ["points", "headToHead", "difference", "scored"],
};

export const RATING_RULES = { k: 32, homeAdvantage: 60 };

export const CARD_RULES = { bookingLimit: 3, redBan: 2, repeatExtra: 1 };

export const PROMOTION_PLACES = 2;
