export default {
  framework: '@storybook/angular',
  stories: ['../showcase/**/*.stories.ts'],
  core: { disableTelemetry: true },
};
