import type { Provider } from '@angular/core';
import { CommandStack } from './commands/command-stack';
import { SceneService } from './services/scene.service';
import { SelectionService } from './services/selection.service';
import { ViewBoxService } from './services/view-box.service';

export function provideCanvas(): Provider[] {
  return [SceneService, SelectionService, ViewBoxService, CommandStack];
}
