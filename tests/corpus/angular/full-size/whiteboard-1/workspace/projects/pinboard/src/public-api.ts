export { BoardComponent } from './lib/board.component';
export { BoardShortcutsDirective } from './lib/shortcuts.directive';
export { BoardStore } from './lib/board-store';
export { Camera } from './lib/camera';
export { Timeline } from './lib/timeline';
export { align, distribute, type Edge } from './lib/arrange';
export { snap, type Guide, type SnapOptions } from './lib/snap';
export * from './lib/geometry';
