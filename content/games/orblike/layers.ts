// Layers are shown in the order they are made, so the first is at the bottom. Whatever draws on
// `floor` goes under the rock, and needs to know nothing else about walls.
export const floor = an.layer('floor');
export const wallArea = an.layer('wall area');
export const wallEdge = an.layer('wall edge');
export const symbols = an.layer('symbols');
export const game = an.layer('game');
export const hud = an.layer('interface');

an.camera.attach([floor, wallArea, wallEdge, symbols, game]);
