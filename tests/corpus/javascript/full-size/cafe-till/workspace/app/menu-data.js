export const CAFE = {
  name: "The Corner Café",
  footer: "Thank you. Wi-Fi details are on the blackboard.",
};

export const MENU = {
  items: [
    { id: "tea", name: "Tea", kind: "drink", price: 260, station: "bar", minutes: 1 },
    { id: "espresso", name: "Espresso", kind: "drink", price: 240, station: "bar", minutes: 1 },
    {
      id: "latte",
      name: "Latte",
      kind: "drink",
      price: 340,
      groups: ["size", "milk"],
      station: "bar",
      minutes: 2,
    },
    { id: "olives", name: "Olives", kind: "starter", price: 350, station: "counter", minutes: 1 },
    {
      id: "hummus",
      name: "Hummus and flatbread",
      kind: "starter",
      price: 480,
      allergens: ["sesame", "gluten"],
      station: "counter",
      minutes: 3,
    },
    {
      id: "porridge",
      name: "Porridge",
      kind: "breakfast",
      price: 420,
      allergens: ["gluten"],
      groups: ["milk", "topping"],
      station: "stove",
      minutes: 5,
    },
    { id: "soup", name: "Soup", kind: "main", price: 580, allergens: ["celery"], station: "stove", minutes: 3 },
    {
      id: "toastie",
      name: "Toastie",
      kind: "main",
      price: 650,
      allergens: ["milk"],
      groups: ["bread"],
      station: "grill",
      minutes: 7,
    },
    {
      id: "brownie",
      name: "Brownie",
      kind: "cake",
      price: 320,
      allergens: ["milk", "egg", "nuts", "gluten"],
      station: "counter",
      minutes: 1,
    },
  ],
  groups: {
    size: {
      fallback: "regular",
      choices: { small: { price: -30 }, regular: {}, large: { price: 60 } },
    },
    milk: {
      fallback: "whole",
      choices: {
        whole: { allergens: ["milk"] },
        oat: { price: 40, allergens: ["gluten"] },
        soya: { price: 40, allergens: ["soya"] },
      },
    },
    topping: {
      max: 3,
      free: 1,
      choices: { honey: { price: 40 }, berries: { price: 90 }, pecans: { price: 70, allergens: ["nuts"] } },
    },
    bread: {
      min: 1,
      choices: { white: { allergens: ["gluten"] }, rye: { allergens: ["gluten"] }, gf: { price: 50 } },
    },
  },
  deals: [
    { name: "Coffee and cake", slots: ["drink", "cake"], price: 550 },
    { name: "Lunch", slots: ["main", "drink", "cake"], price: 950 },
    { name: "Early start", slots: ["breakfast", "drink"], price: 600, until: "11:00" },
  ],
};
