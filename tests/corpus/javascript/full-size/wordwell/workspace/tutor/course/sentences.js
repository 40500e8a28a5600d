export const SENTENCES = [
  "Mi hermana [es|ser] médica y [vive|vivir] cerca del mar.",
  "Ayer [fuimos|ir] al mercado.",
  "El [coche/carro] está en la esquina.",
  "¿A qué hora [empieza|empezar] la clase?",
  "Cuando [era|ser] pequeña, [jugaba|jugar] en el bosque.",
  "Mañana [tendremos|tener] más tiempo.",
  "Gracias [por] la llave; es [para] la puerta azul.",
  "Siempre [me acuesto|acostarse] temprano.",
  "No [hay] nubes sobre la montaña.",
  "El tren [sale|salir] de la estación a las ocho.",
];
