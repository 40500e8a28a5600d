import { Directive, ElementRef, EventEmitter, HostBinding, HostListener, Input, Output, inject } from '@angular/core';

const carriesFiles = (transfer: DataTransfer | null) => Array.from(transfer?.items ?? []).some((item) => item.kind === 'file');

@Directive({ selector: '[hoDropTarget]', exportAs: 'hoDropTarget', host: { tabindex: '0' } })
export class DropTargetDirective {
  private readonly element: HTMLElement = inject(ElementRef).nativeElement;

  @Input() @HostBinding('attr.aria-disabled') hoDisabled = false;
  @Output() readonly hoFiles = new EventEmitter<File[]>();
  @HostBinding('class.ho-hover') hovering = false;

  @HostListener('dragenter', ['$event'])
  @HostListener('dragover', ['$event'])
  onOver(event: DragEvent): void {
    if (this.hoDisabled || !carriesFiles(event.dataTransfer)) return;
    event.preventDefault();
    this.hovering = true;
  }

  @HostListener('dragleave', ['$event'])
  onLeave(event: DragEvent): void {
    if (!this.element.contains(event.relatedTarget as Node | null)) this.hovering = false;
  }

  @HostListener('drop', ['$event'])
  @HostListener('paste', ['$event'])
  onData(event: DragEvent | ClipboardEvent): void {
    const transfer = 'clipboardData' in event ? event.clipboardData : event.dataTransfer;
    this.hovering = false;
    if (this.hoDisabled || !carriesFiles(transfer)) return;
    event.preventDefault();
    this.hoFiles.emit(Array.from(transfer!.files));
  }
}
