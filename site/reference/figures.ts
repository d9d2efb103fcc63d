import { colors, ease } from '../../engine/api';
import type { Entry } from './model';

const CURVE_STEPS = 60;

/** A small picture of a value, for the tables whose names say too little. */
export function figureHtml({ owner, name }: Entry): string {
  if (owner === 'colors') {
    const hex = colors[name as keyof typeof colors].toString(16).padStart(8, '0');
    return `<span class="swatch" style="background:#${hex}"></span>`;
  }
  if (owner !== 'ease') return '';
  const points = Array.from({ length: CURVE_STEPS + 1 }, (_, step) => {
    const eased = ease[name as keyof typeof ease](step / CURVE_STEPS);
    return `${step},${(30 - 30 * eased).toFixed(1)}`;
  });
  return `<svg class="curve" viewBox="0 -12 ${CURVE_STEPS} 54" aria-hidden="true"><path d="M0 0H${CURVE_STEPS}M0 30H${CURVE_STEPS}"/><polyline points="${points.join(' ')}"/></svg>`;
}
