const pounds = new Intl.NumberFormat("en-GB", { style: "currency", currency: "GBP", maximumFractionDigits: 0 });

export const money = (amount) => pounds.format(amount);

export const paddle = (number) => `Paddle ${number}`;

export function countdown(seconds) {
  const minutes = Math.floor(seconds / 60);
  return `${minutes}:${String(seconds - minutes * 60).padStart(2, "0")}`;
}

export function amountFrom(text) {
  return Number(text.replace(/[£,\s]/g, ""));
}

export function explain(refusal) {
  switch (refusal.code) {
    case "too-low":
      return `Bid at least ${money(refusal.minimum)}.`;
    case "not-an-amount":
      return "Enter a whole number.";
    case "sold-out":
      return "There are none left.";
    default:
      return "That cannot be done here.";
  }
}
