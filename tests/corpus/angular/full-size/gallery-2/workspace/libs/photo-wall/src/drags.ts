import { type Observable, filter, fromEvent, map, merge, switchMap, takeWhile } from 'rxjs';

export interface Drag {
  phase: 'move' | 'end' | 'cancel';
  /** Distance from where the pointer went down. */
  dx: number;
  dy: number;
  ms: number;
}

const PHASES = { pointermove: 'move', pointerup: 'end', pointercancel: 'cancel' } as const;

export function drags(element: HTMLElement): Observable<Drag> {
  const later = merge(...Object.keys(PHASES).map((type) => fromEvent<PointerEvent>(element.ownerDocument, type)));
  return fromEvent<PointerEvent>(element, 'pointerdown').pipe(
    filter((down) => down.isPrimary && down.button === 0),
    switchMap((down) =>
      later.pipe(
        filter((event) => event.pointerId === down.pointerId),
        map((event) => ({
          phase: PHASES[event.type as keyof typeof PHASES],
          dx: event.clientX - down.clientX,
          dy: event.clientY - down.clientY,
          ms: event.timeStamp - down.timeStamp,
        })),
        takeWhile((drag) => drag.phase === 'move', true),
      ),
    ),
  );
}
