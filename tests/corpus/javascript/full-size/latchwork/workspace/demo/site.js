import { hashPin } from "../src/index.js";

const WEEKDAYS = ["mon", "tue", "wed", "thu", "fri"];
const OFFICE = { days: WEEKDAYS, from: "08:00", to: "18:00" };
const NIGHTS = { days: WEEKDAYS, from: "22:00", to: "02:00" };

// Sample people only, so the hashes are cheap and the secret is the one from RFC 6238.
const pin = (digits) => hashPin(digits, { rounds: 50 });
const SAMPLE_SECRET = "GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ";

export const site = {
  name: "Tannery Yard Workshops",
  facility: 42,

  zones: {
    lobby: { label: "Lobby" },
    woodshop: { label: "Wood shop" },
    darkroom: { label: "Darkroom", capacity: 2 },
    stores: { label: "Tool store" },
    comms: { label: "Comms room" },
  },

  doors: [
    { id: "front", label: "Front door", from: "outside", to: "lobby" },
    { id: "shop.wood", label: "Wood shop", from: "lobby", to: "woodshop" },
    { id: "shop.dark", label: "Darkroom", from: "lobby", to: "darkroom" },
    { id: "stores", label: "Tool store", from: "lobby", to: "stores", asks: "pin" },
    { id: "comms", label: "Comms room", from: "lobby", to: "comms", asks: "code" },
  ],

  roles: {
    visitor: { allow: [{ door: "front", hours: OFFICE }] },
    member: { inherits: ["visitor"], allow: [{ door: "shop.*", hours: OFFICE }] },
    technician: { inherits: ["member"], allow: [{ door: "stores" }] },
    apprentice: { inherits: ["member"], deny: ["shop.wood"] },
    cleaner: { allow: [{ door: "front", hours: NIGHTS }] },
    manager: { allow: [{ door: "*" }] },
  },

  holders: [
    { badge: "1001", name: "Site manager", roles: ["manager"], pinHash: pin("4821"), secret: SAMPLE_SECRET },
    { badge: "1002", name: "Technician", roles: ["technician"], pinHash: pin("7305") },
    { badge: "1003", name: "Unit 3 tenant", roles: ["member"] },
    { badge: "1004", name: "Apprentice", roles: ["apprentice"] },
    { badge: "1005", name: "Night cleaner", roles: ["cleaner"] },
    { badge: "9001", name: "Visitor pass 1", roles: ["visitor"], expires: "2025-09-03T00:00:00Z" },
  ],
};
