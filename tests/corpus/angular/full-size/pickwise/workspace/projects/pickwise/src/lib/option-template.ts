import { Directive, TemplateRef, inject } from '@angular/core';
import type { Option } from './option';

@Directive({ selector: 'ng-template[pwOption]' })
export class PwOptionTemplate {
  readonly template = inject<TemplateRef<{ $implicit: Option }>>(TemplateRef);

  static ngTemplateContextGuard(_: PwOptionTemplate, context: unknown): context is { $implicit: Option } {
    return true;
  }
}
