/** The fields of the engine's objects that scripts use most, by what the catalogue calls each kind. */
export const FIELDS: Record<string, Record<string, string>> = {
  camera: {
    'x y': 'The point in the world that is at the middle of the view.',
    rotation: 'How far the view is turned, in radians.',
    zoom: 'How much the view is magnified.',
    mouse: "The pointer's `x` and `y` in the world.",
    shake: 'What to give to the `shake_` functions.',
  },
  color: { 'r g b a': 'A channel, from 0 to 255.' },
  image: { 'width height': 'In pixels.' },
  sheet: { 'frame_width frame_height': 'In pixels.', frames: 'How many frames it has.' },
  font: { 'name size': 'As it was registered.', 'height ascent': 'In pixels.' },
  entity: { id: 'Its key in `entities`, which is never used again.' },
};
