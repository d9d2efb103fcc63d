// Layers are shown in the order they are made, so the first is at the bottom.
export const floor = an.layer('floor');
export const wallEdge = an.layer('wall edge');
export const game = an.layer('game');
export const hud = an.layer('interface');

an.camera.attach([floor, wallEdge, game]);
