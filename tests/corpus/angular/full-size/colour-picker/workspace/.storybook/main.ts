export default {
  framework: '@storybook/angular',
  stories: ['../src/stories/**/*.stories.ts'],
  core: { disableTelemetry: true },
};
