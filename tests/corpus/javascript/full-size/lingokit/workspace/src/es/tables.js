const forms = (text) => text.split(" ");

const FUTURE = forms("é ás á emos éis án");
const PAST = forms("í iste ió imos isteis ieron");
const IMPERFECT = forms("ía ías ía íamos íais ían");

export const ENDINGS = {
  present: {
    ar: forms("o as a amos áis an"),
    er: forms("o es e emos éis en"),
    ir: forms("o es e imos ís en"),
  },
  preterite: { ar: forms("é aste ó amos asteis aron"), er: PAST, ir: PAST },
  imperfect: { ar: forms("aba abas aba ábamos abais aban"), er: IMPERFECT, ir: IMPERFECT },
  future: { ar: FUTURE, er: FUTURE, ir: FUTURE },
};

export const STEM_CHANGES = {
  pensar: ["e", "ie"],
  empezar: ["e", "ie"],
  entender: ["e", "ie"],
  tener: ["e", "ie"],
  volver: ["o", "ue"],
  acostar: ["o", "ue"],
  jugar: ["u", "ue"],
};

export const FUTURE_STEMS = { tener: "tendr", hacer: "har", salir: "saldr" };

// A short list overrides only the first persons.
export const IRREGULAR = {
  ser: {
    present: forms("soy eres es somos sois son"),
    preterite: forms("fui fuiste fue fuimos fuisteis fueron"),
    imperfect: forms("era eras era éramos erais eran"),
  },
  ir: {
    present: forms("voy vas va vamos vais van"),
    preterite: forms("fui fuiste fue fuimos fuisteis fueron"),
    imperfect: forms("iba ibas iba íbamos ibais iban"),
  },
  tener: { present: ["tengo"], preterite: forms("tuve tuviste tuvo tuvimos tuvisteis tuvieron") },
  hacer: { present: ["hago"], preterite: forms("hice hiciste hizo hicimos hicisteis hicieron") },
  salir: { present: ["salgo"] },
};
