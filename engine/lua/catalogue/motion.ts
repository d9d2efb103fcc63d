import type { LuaSubject } from './entry';

export const motion: LuaSubject = {
  slug: 'motion',
  title: 'Springs and camera',
  entries: [
    {
      usage: 'spring_new()',
      returns: 'springs',
      doc: 'Makes a set of springs with one in it, `main`, resting at 1. Read a spring as `springs.main.x`. Each also has `target_x`, its speed `v`, its stiffness `k` and its damping `d`.',
      ts: 'Spring',
    },
    {
      usage: 'spring_add(springs, name, x=0, frequency=5, bounce=0.5)',
      doc: 'Adds a spring that rests at `x`. `frequency` is in swings a second, up to 12, and `bounce` goes from 0, for no overshoot, to 1, for no end.',
      ts: 'Spring.constructor',
    },
    {
      usage: 'spring_pull(springs, name, force, frequency?, bounce=0.5)',
      doc: 'Moves a spring by `force` and lets it swing back. With a `frequency`, that and `bounce` become its tuning from now on.',
      ts: 'Spring.pull',
    },
    {
      usage: 'spring_set_target(springs, name, value)',
      doc: 'Changes where a spring comes to rest.',
      ts: 'Spring.target',
    },
    {
      usage: 'spring_at_rest(springs, name, threshold=0.01)',
      returns: 'boolean',
      doc: "Whether a spring's speed and its distance from its target are both under `threshold`. A spring that does not exist is at rest.",
      ts: 'Spring.atRest',
    },
    { usage: 'spring_update(springs, dt)', doc: 'Moves every spring in the set.' },
    {
      usage: 'camera_new(w=width, h=height)',
      returns: 'camera',
      doc: "Makes a camera. Its `x` and `y` are the middle of the view, and you can set them, `rotation` and `zoom`. It also has a `shake`, and `mouse`, the pointer's place in the world.",
      ts: 'Camera.constructor',
    },
    {
      usage: 'camera_update(camera, dt)',
      doc: "Follows the target, keeps to the bounds, and updates the camera's `mouse` and `shake`.",
    },
    {
      usage: 'camera_follow(camera, target, lerp=0.9, lerp_time=0.5, lead=0)',
      doc: 'Closes the fraction `lerp` of the way to a target in each `lerp_time` seconds, aiming `lead` seconds ahead of its collider. Settings left out stay as they were. It stops for `nil`, or when the entity is destroyed.',
      ts: 'Camera.follow',
    },
    {
      usage: 'camera_set_bounds(camera, min_x, max_x, min_y, max_y)',
      doc: 'Keeps all that the camera shows within these edges. Call it with only the camera to free it.',
      ts: 'Camera.setBounds',
    },
    {
      usage: 'camera_attach(camera, layer, parallax_x=1, parallax_y=1)',
      doc: 'Makes what is drawn next on a layer be seen through the camera. With a parallax under 1 the layer scrolls less, but shakes as much.',
      ts: 'Camera.attach',
    },
    { usage: 'camera_detach(camera, layer)', doc: 'Ends a `camera_attach`.', ts: 'Camera.detach' },
    {
      usage: 'camera_to_world(camera, x, y)',
      returns: 'x, y',
      doc: 'Finds the place in the world that is under a point of the screen, shake included.',
      ts: 'Camera.toWorld',
    },
    {
      usage: 'camera_to_screen(camera, x, y)',
      returns: 'x, y',
      doc: 'Finds where a place in the world is on the screen, shake included.',
      ts: 'Camera.toScreen',
    },
    {
      usage: 'camera_get_effects(camera)',
      returns: 'effects',
      doc: "Gives what the camera's shake adds just now, as a table of `x`, `y`, `rotation` and `zoom`.",
      ts: 'Shake.getEffects',
    },
    {
      usage: 'shake_new()',
      returns: 'shake',
      doc: 'Makes a shake that belongs to no camera. Every camera has one already, as `camera.shake`.',
      ts: 'Shake',
    },
    {
      usage: 'shake_trauma(shake, amount, duration=0.5, amplitude?)',
      doc: 'Adds a smooth, noisy shake that dies away. Its strength is the square of `amount`, so 0.3 is slight and 1 is violent.',
      ts: 'Shake.trauma',
    },
    {
      usage: 'shake_set_trauma_parameters(shake, amplitude)',
      doc: 'Sets how far a trauma of 1 goes, with any of `x`, `y`, `rotation` and `zoom`. They start at 24, 24, 0.2 and 0.2.',
      ts: 'Shake.setTraumaParameters',
    },
    {
      usage: 'shake_shake(shake, amplitude, duration, frequency=60)',
      doc: 'Jumps to a random offset `frequency` times a second, by less and less.',
      ts: 'Shake.random',
    },
    {
      usage: 'shake_push(shake, angle, amount, frequency?, bounce?)',
      doc: "Knocks the view `amount` pixels in one direction, and lets it spring back. Set `shake.push_cap` to limit the sum of one update's pushes.",
      ts: 'Shake.push',
    },
    {
      usage: 'shake_sine(shake, angle, amplitude, frequency, duration)',
      doc: 'Sways the view along a line, by less and less.',
      ts: 'Shake.sine',
    },
    {
      usage: 'shake_square(shake, angle, amplitude, frequency, duration)',
      doc: 'Snaps the view between the two ends of a line, by less and less.',
      ts: 'Shake.square',
    },
    {
      usage: 'shake_handcam(shake, enabled, amplitude?, frequency=0.5)',
      doc: 'Turns a slow, endless drift on or off. `amplitude` has `x`, `y`, `rotation` and `zoom`, which start at 5, 5, 0.02 and 0.02.',
      ts: 'Shake.handheld',
    },
    {
      usage: 'shake_update(shake, dt)',
      doc: "Moves a shake on. `camera_update` does this for a camera's own.",
    },
    {
      usage: 'shake_get_effects(shake)',
      returns: 'effects',
      doc: 'Gives the sum of all that is shaking, as a table of `x`, `y`, `rotation` and `zoom`.',
      ts: 'Shake.getEffects',
    },
  ],
};
