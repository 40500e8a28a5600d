import type { StorybookConfig } from '@storybook/angular';

export default {
  framework: '@storybook/angular',
  stories: ['../src/gallery/**/*.stories.ts'],
  core: { disableTelemetry: true },
} satisfies StorybookConfig;
