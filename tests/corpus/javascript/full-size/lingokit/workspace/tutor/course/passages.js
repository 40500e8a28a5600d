export const PASSAGES = [
  {
    title: "El sábado",
    lines: [
      "Hoy salgo temprano y cierro la puerta con la llave.",
      "Cruzo el puente y bajo por la calle hasta el mercado.",
      "La panadería de la esquina siempre huele bien.",
      "Compro pan, doy las gracias y vuelvo junto al río.",
    ],
  },
  {
    title: "El viaje",
    lines: [
      "Ayer compré el billete en la estación.",
      "Desde la ventana del tren vi un bosque y una montaña.",
      "Una cigüeña dormía sobre un árbol.",
      "Pronto llegamos al mar: una semana entera en la playa.",
    ],
  },
  {
    title: "La casa nueva",
    lines: [
      "Este año vivimos en una casa pequeña.",
      "En el dormitorio hay una silla, una lámpara y un espejo.",
      "La nevera nunca está llena.",
      "No tenemos coche, pero no importa.",
    ],
  },
];
