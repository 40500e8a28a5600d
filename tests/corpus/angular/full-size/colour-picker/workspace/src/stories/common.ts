import { type Hsva, parseColour } from 'tinct';

export const known = (text: string): Hsva => parseColour(text)!;

export const BRAND = '#3366cc';

export const PRESETS = ['#d1495b', '#edae49', '#00798c', '#30638e', '#003d5b', '#6a994e', '#7b2cbf', '#222222'];

export const titleCase = (word: string) => word[0].toUpperCase() + word.slice(1);

export const PAGE_STYLES = `
  :host {
    display: grid;
    gap: 14px;
    justify-items: start;
    font: 14px/1.4 system-ui, sans-serif;
  }
  fieldset {
    display: flex;
    gap: 10px;
    border: 0;
    padding: 0;
  }
`;
