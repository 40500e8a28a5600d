import { type Preview, applicationConfig } from '@storybook/angular';
import { SHOWCASE_PROVIDERS } from '../src/stories/support/providers';

const preview: Preview = {
  decorators: [applicationConfig({ providers: SHOWCASE_PROVIDERS })],
  parameters: { layout: 'centered', controls: { disable: true } },
};

export default preview;
