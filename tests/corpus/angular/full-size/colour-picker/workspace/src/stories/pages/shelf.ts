import { Injectable, computed, effect, signal } from '@angular/core';

const STORAGE_KEY = 'tinct-gallery-shelf';
const CAPACITY = 6;

interface Slot {
  css: string;
  pinned: boolean;
}

function restore(): Slot[] {
  try {
    const stored: unknown = JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '[]');
    return Array.isArray(stored) ? stored.filter((slot) => /^#[\da-f]{6,8}$/.test(slot?.css)) : [];
  } catch {
    return [];
  }
}

@Injectable()
export class Shelf {
  private readonly slots = signal(restore());

  readonly colours = computed(() =>
    this.slots()
      .toSorted((a, b) => Number(b.pinned) - Number(a.pinned))
      .map((slot) => slot.css),
  );

  constructor() {
    effect(() => localStorage.setItem(STORAGE_KEY, JSON.stringify(this.slots())));
  }

  put(css: string, pinned = this.isPinned(css)): void {
    const slots = [{ css, pinned }, ...this.slots().filter((slot) => slot.css !== css)];
    if (slots.length > CAPACITY) {
      slots.splice(slots.findLastIndex((slot) => !slot.pinned), 1);
    }
    this.slots.set(slots);
  }

  isPinned(css: string): boolean {
    return this.slots().some((slot) => slot.css === css && slot.pinned);
  }

  tidy(): void {
    this.slots.update((slots) => slots.filter((slot) => slot.pinned));
  }
}
