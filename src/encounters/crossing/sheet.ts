import type { Frame } from '../picture.js';
import type { CrossingRules } from './settings.js';

export const crossingFrame = ({ map }: CrossingRules): Frame => ({
  x: { title: 'Feet east', domain: [0, map.width] },
  y: { title: 'Feet north', domain: [0, map.length] },
  toScale: true,
});
