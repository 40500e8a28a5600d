import { bindHooks } from "gavel/hooks";
import { useMemo, useState } from "./runtime.js";

export const { useOpenLot, useFallingPrice, useTenders } = bindHooks({ useState, useMemo });

export function useField(initial = "") {
  const [value, setValue] = useState(initial);
  return { value, onInput: (event) => setValue(event.target.value) };
}
