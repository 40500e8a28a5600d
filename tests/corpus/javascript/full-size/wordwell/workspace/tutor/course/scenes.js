export const SCENES = {
  bakery: {
    start: {
      says: "Buenos días. ¿Qué le pongo?",
      replies: [
        ["Una barra de pan, por favor.", "more"],
        ["Un billete a Sevilla.", "puzzled"],
      ],
    },
    puzzled: {
      says: "Esto es una panadería. La estación está en la esquina.",
      replies: [
        ["Perdón. Entonces, una barra.", "more"],
        ["Gracias, adiós.", "bye"],
      ],
    },
    more: {
      says: "Aquí tiene. ¿Algo más?",
      replies: [["Nada más. ¿Cuánto es?", "pay"]],
    },
    pay: { says: "Un euro con veinte. ¡Hasta pronto!" },
    bye: { says: "Adiós, buen viaje." },
  },
  station: {
    start: {
      says: "Hola, ¿adónde va?",
      replies: [
        ["A la playa, por favor.", "ticket"],
        ["Lo siento, no entiendo.", "slower"],
      ],
    },
    slower: {
      says: "¿A... dónde... va?",
      replies: [["¡Ah! A la playa.", "ticket"]],
    },
    ticket: {
      says: "¿Ida y vuelta?",
      replies: [
        ["Sí, vuelvo hoy.", "platform"],
        ["No, solo ida.", "platform"],
      ],
    },
    platform: { says: "Andén dos. Sale en diez minutos." },
  },
};
