import { NgTemplateOutlet } from '@angular/common';
import {
  ChangeDetectionStrategy,
  Component,
  afterRenderEffect,
  booleanAttribute,
  computed,
  contentChild,
  inject,
  input,
  model,
  signal,
} from '@angular/core';
import { PwAnchored } from './anchored';
import { PwChip } from './chip';
import { Cursor } from './cursor';
import { filterOptions } from './filter';
import { PW_LABELS } from './labels';
import type { FilterMode, Option } from './option';
import { PwOptionTemplate } from './option-template';

const PAGE = 10;
let instances = 0;

@Component({
  selector: 'pw-combobox',
  imports: [NgTemplateOutlet, PwAnchored, PwChip],
  templateUrl: './combobox.html',
  styleUrl: './combobox.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PwCombobox {
  readonly label = input.required<string>();
  readonly options = input.required<readonly Option[]>();
  readonly placeholder = input('');
  readonly filterMode = input<FilterMode>('contains');
  readonly multiple = input(false, { transform: booleanAttribute });
  readonly busy = input(false);
  readonly value = model<readonly Option[]>([]);
  readonly query = model('');

  protected readonly id = `pw-${++instances}`;
  protected readonly labels = inject(PW_LABELS);
  protected readonly row = contentChild(PwOptionTemplate);
  protected readonly open = signal(false);
  protected readonly text = computed(() => this.query() || (this.multiple() ? '' : (this.value()[0]?.label ?? '')));

  protected readonly shown = computed(() => {
    if (this.filterMode() === 'none' || !this.query()) return this.options();
    return filterOptions(this.options(), this.query(), this.filterMode());
  });

  protected readonly cursor = new Cursor(this.shown);
  protected readonly activeId = computed(() => {
    const option = this.cursor.option();
    return option && this.open() ? `${this.id}-${option.id}` : null;
  });

  constructor() {
    afterRenderEffect(() => {
      const id = this.activeId();
      if (id) document.getElementById(id)?.scrollIntoView({ block: 'nearest' });
    });
  }

  isChosen(option: Option): boolean {
    return this.value().some((chosen) => chosen.id === option.id);
  }

  choose(option: Option): void {
    if (option.disabled) return;
    if (!this.multiple()) {
      this.value.set([option]);
      this.close();
    } else if (this.isChosen(option)) {
      this.remove(option);
    } else {
      this.value.update((value) => [...value, option]);
    }
    this.query.set('');
  }

  remove(option: Option): void {
    this.value.update((value) => value.filter((chosen) => chosen.id !== option.id));
  }

  close(): void {
    this.open.set(false);
    this.cursor.point(null);
  }

  protected onInput(text: string): void {
    if (!this.multiple() && this.value().length) this.value.set([]);
    this.query.set(text);
    this.open.set(true);
  }

  protected onKeydown(event: KeyboardEvent): void {
    const active = this.cursor.option();
    switch (event.key) {
      case 'ArrowDown':
      case 'ArrowUp':
        this.open.set(true);
        if (!event.altKey) this.cursor.step(event.key === 'ArrowDown' ? 1 : -1);
        break;
      case 'PageDown':
      case 'PageUp':
        if (!this.open()) return;
        this.cursor.jump(event.key === 'PageDown' ? PAGE : -PAGE);
        break;
      case 'Enter':
        if (!active) return;
        this.choose(active);
        break;
      case 'Escape':
        if (this.open()) this.close();
        else if (!this.multiple()) this.value.set([]);
        this.query.set('');
        break;
      case 'Backspace':
        if (!this.multiple() || this.query()) return;
        this.value.update((value) => value.slice(0, -1));
        break;
      default:
        return;
    }
    event.preventDefault();
  }
}
