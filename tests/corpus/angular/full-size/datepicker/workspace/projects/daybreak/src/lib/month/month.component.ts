import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  Injector,
  afterNextRender,
  booleanAttribute,
  computed,
  inject,
  input,
  linkedSignal,
  output,
} from '@angular/core';
import { type Day, addMonths, startOfMonth } from '../core/day';
import { type Limits, clampDay, monthInReach, refusalFor } from '../core/limits';
import { DATE_SETTINGS } from '../core/locale';
import { monthView } from '../core/month-view';
import { dayAfterKey } from './key-moves';

@Component({
  selector: 'db-month',
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './month.component.html',
  styleUrl: './month.component.css',
})
export class MonthComponent {
  readonly selected = input<Day | null>(null);
  readonly limits = input<Limits>({});
  readonly weekNumbers = input(false, { transform: booleanAttribute });
  /** A word for each day, put in its `data-mark` attribute for styling. */
  readonly mark = input<(day: Day) => string | null>(() => null);
  readonly chosen = output<Day>();
  readonly hovered = output<Day | null>();

  private readonly settings = inject(DATE_SETTINGS);
  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef);
  private readonly injector = inject(Injector);

  protected readonly today = this.settings.today();
  protected readonly active = linkedSignal(() => clampDay(this.selected() ?? this.today, this.limits()));
  private readonly month = computed(() => startOfMonth(this.active()));
  protected readonly view = computed(() => monthView(this.month(), this.settings));

  focus(): void {
    afterNextRender(() => this.host.nativeElement.querySelector<HTMLElement>('td[tabindex="0"]')?.focus(), {
      injector: this.injector,
    });
  }

  protected refused(day: Day): boolean {
    return refusalFor(day, this.limits()) !== null;
  }

  protected canTurn(months: number): boolean {
    return monthInReach(addMonths(this.active(), months), this.limits());
  }

  protected turn(months: number): void {
    this.active.set(clampDay(addMonths(this.active(), months), this.limits()));
  }

  protected choose(day: Day): void {
    if (this.refused(day)) return;
    this.active.set(day);
    this.chosen.emit(day);
  }

  protected onKeydown(event: KeyboardEvent): void {
    if (event.key === 'Enter' || event.key === ' ') {
      event.preventDefault();
      this.choose(this.active());
      return;
    }
    const target = dayAfterKey(this.active(), event, this.settings.firstWeekday);
    if (!target) return;
    event.preventDefault();
    this.active.set(clampDay(target, this.limits()));
    this.focus();
  }
}
