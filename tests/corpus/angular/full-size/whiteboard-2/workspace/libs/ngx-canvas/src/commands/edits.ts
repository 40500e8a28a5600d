import type { Placement, Shape } from '../model';
import type { Command } from './command-stack';

export function insertCommand(shape: Shape): Command {
  return {
    name: 'Add',
    apply: (scene) => scene.insert(shape),
    revert: (scene) => scene.remove([shape.id]),
  };
}

export function removeCommand(ids: readonly string[]): Command {
  let taken: [number, Shape][] = [];
  return {
    name: 'Delete',
    apply(scene) {
      taken = [...scene.shapes().entries()].filter(([, shape]) => ids.includes(shape.id));
      scene.remove(ids);
    },
    revert(scene) {
      for (const [index, shape] of taken) scene.insert(shape, index);
    },
  };
}

export function moveCommand(shapes: readonly Shape[], to: Placement): Command {
  const from = Object.fromEntries(shapes.map(({ id, x, y }) => [id, { x, y }]));
  return {
    name: 'Move',
    apply: (scene) => scene.place(to),
    revert: (scene) => scene.place(from),
  };
}
