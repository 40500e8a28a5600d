export * from './lib/core/puzzle';
export * from './lib/core/numbering';
export * from './lib/core/layout-rules';
export * from './lib/play/cursor';
export * from './lib/play/game';
export * from './lib/play/checker';
export * from './lib/ui/grid.component';
export * from './lib/ui/clues.component';
