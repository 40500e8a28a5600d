export default {
  framework: '@storybook/angular',
  stories: ['../src/**/*.stories.ts'],
  core: { disableTelemetry: true },
};
