export default {
  framework: '@storybook/angular',
  stories: ['../stories/*.stories.ts'],
  core: { disableTelemetry: true },
};
