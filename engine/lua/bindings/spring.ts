import { checkNumbers, checkPositive } from '../../core/check';
import { exactStep, SETTLED, valueAfter, velocityAfter, type Step } from '../../motion/spring-step';
import { results, type Lua, type Results } from '../vm/lua';

/** A game has few kinds of spring, unless it tunes one all the time. */
const MAX_KEPT = 64;

export function bindSpring(lua: Lua): void {
  const kept = new Map<number, Step & { damping: number }>();

  function stepOf(stiffness: number, damping: number, dt: number): Step {
    const known = kept.get(stiffness);
    if (known?.dt === dt && known.damping === damping) return known;
    checkPositive('spring', 'k', stiffness);
    checkNumbers('spring', { d: damping, dt });
    const natural = Math.sqrt(stiffness);
    const step = exactStep(natural / (2 * Math.PI), 1 - damping / (2 * natural), dt);
    if (kept.size === MAX_KEPT) kept.clear();
    kept.set(stiffness, { ...step, damping });
    return step;
  }

  function spring_update(): Results {
    const [target, velocity] = [lua.number(3), lua.number(4)];
    const offset = lua.number(1) - target;
    if (Math.abs(offset) < SETTLED && Math.abs(velocity) < SETTLED) return results(target, 0);
    const step = stepOf(lua.number(5), lua.number(6), lua.number(2));
    return results(
      valueAfter(step, target, offset, velocity),
      velocityAfter(step, offset, velocity),
    );
  }

  lua.define({ spring_update }, 'native');
}
