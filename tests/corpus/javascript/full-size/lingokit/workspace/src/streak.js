import { addDays } from "./days.js";

/**
 * Walk through a learner's history, given as reviews per day.
 * Every `earnEvery` days in a row earn a freeze, which is spent on the next day missed.
 * Today is not a miss until it is over.
 */
export function streak(history, today, { goal = 2, earnEvery = 5, mostFreezes = 2 } = {}) {
  const state = { current: 0, best: 0, freezes: 0 };
  const [first = today] = Object.keys(history).sort();
  for (let day = first; day <= today; day = addDays(day, 1)) {
    if ((history[day] ?? 0) >= goal) {
      state.current += 1;
      state.best = Math.max(state.best, state.current);
      if (state.current % earnEvery === 0) state.freezes = Math.min(mostFreezes, state.freezes + 1);
    } else if (day !== today) {
      if (state.freezes > 0) state.freezes -= 1;
      else state.current = 0;
    }
  }
  return { ...state, toGo: Math.max(0, goal - (history[today] ?? 0)) };
}
