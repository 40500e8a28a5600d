import { Directive, TemplateRef, inject } from '@angular/core';

/** Marks the template that draws the inside of a card. */
@Directive({ selector: 'ng-template[kbCardBody]' })
export class KbCardBody {
  readonly template = inject(TemplateRef);
}
