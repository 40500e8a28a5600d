import type { StorybookConfig } from '@storybook/angular';

export default {
  framework: '@storybook/angular',
  stories: ['../stories/**/*.stories.ts'],
  core: { disableTelemetry: true },
} satisfies StorybookConfig;
