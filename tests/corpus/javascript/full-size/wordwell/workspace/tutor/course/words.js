const BY_TOPIC = {
  outdoors: {
    tree: "el árbol",
    sea: "el mar",
    mountain: "la montaña",
    river: "el río",
    cloud: "la nube",
    beach: "la playa",
    forest: "el bosque",
    stork: "la cigüeña",
  },
  home: {
    window: "la ventana",
    door: "la puerta",
    chair: "la silla",
    key: "la llave",
    mirror: "el espejo",
    bedroom: "el dormitorio / la habitación",
    fridge: "la nevera / el frigorífico",
    lamp: "la lámpara",
  },
  town: {
    car: "el coche / el carro",
    bridge: "el puente",
    street: "la calle",
    station: "la estación",
    market: "el mercado",
    bakery: "la panadería",
    corner: "la esquina",
    ticket: "el billete / el boleto",
  },
  time: {
    year: "el año",
    week: "la semana",
    today: "hoy",
    yesterday: "ayer",
    early: "temprano",
    always: "siempre",
    never: "nunca / jamás",
    soon: "pronto",
  },
  manners: {
    hello: "¡hola!",
    thanks: "gracias",
    please: "por favor",
    sorry: "lo siento / perdón",
    goodbye: "adiós",
    cheers: "¡salud!",
  },
};

export const TOPICS = Object.keys(BY_TOPIC);

export const WORDS = TOPICS.flatMap((topic) =>
  Object.entries(BY_TOPIC[topic]).map(([id, es]) => ({ id, es, topic })),
);
