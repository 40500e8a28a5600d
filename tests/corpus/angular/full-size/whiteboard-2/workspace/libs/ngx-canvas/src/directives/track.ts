import { type Observable, fromEvent, takeUntil } from 'rxjs';

/** Pointer movements from now until the button is released. */
export function trackPointer(): Observable<PointerEvent> {
  return fromEvent<PointerEvent>(document, 'pointermove').pipe(takeUntil(fromEvent(document, 'pointerup')));
}
