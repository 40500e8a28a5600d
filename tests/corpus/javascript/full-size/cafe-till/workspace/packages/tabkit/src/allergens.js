export function allergensOf({ item, options }) {
  const all = [item, ...options].flatMap((part) => part.allergens);
  return [...new Set(all)].sort();
}

export function clashes(dish, avoided) {
  return allergensOf(dish).filter((allergen) => avoided.has(allergen));
}

/** What someone can order, with the options they would have to ask for. */
export function safeChoices(menu, avoided) {
  const harmless = (part) => !part.allergens.some((allergen) => avoided.has(allergen));
  return menu.available.filter(harmless).flatMap((item) => {
    const swaps = [];
    for (const group of item.groups) {
      const usual = group.choices.find((choice) => choice.id === group.fallback);
      const fine = usual ? harmless(usual) : group.min === 0 || group.choices.every(harmless);
      if (fine) continue;
      const substitute = group.choices.find(harmless);
      if (!substitute) return [];
      swaps.push(substitute.id);
    }
    return [{ item, swaps }];
  });
}
