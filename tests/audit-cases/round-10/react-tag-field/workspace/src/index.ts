export { useTags } from './useTags';
