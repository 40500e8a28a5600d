import { type Meta, type StoryObj, moduleMetadata } from '@storybook/angular';
import { CrowdedStory } from './views/crowded.story';
import { ExploreStory } from './views/explore.story';
import { HandoutStory } from './views/handout.story';
import { PeriodsStory } from './views/periods.story';
import { QuizStory } from './views/quiz.story';
import { ScalesStory } from './views/scales.story';
import { TourStory } from './views/tour.story';

export default {
  title: 'Timeline',
  decorators: [
    moduleMetadata({
      imports: [CrowdedStory, ExploreStory, HandoutStory, PeriodsStory, QuizStory, ScalesStory, TourStory],
    }),
  ],
} satisfies Meta;

export const ZoomAndPan: StoryObj = { render: () => ({ template: '<sb-explore />' }) };
export const AxisScales: StoryObj = { render: () => ({ template: '<sb-scales />' }) };
export const OverlappingPeriods: StoryObj = { render: () => ({ template: '<sb-periods />' }) };
export const CrowdedMoments: StoryObj = { render: () => ({ template: '<sb-crowded />' }) };
export const KeyboardTour: StoryObj = { render: () => ({ template: '<sb-tour />' }) };
export const WhichCameFirst: StoryObj = { render: () => ({ template: '<sb-quiz />' }) };
export const Handout: StoryObj = { render: () => ({ template: '<sb-handout />' }) };
