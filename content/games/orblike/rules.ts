an.physics.setGravity(0, 0);

for (const solid of ['wall', 'door']) {
  an.physics.collide('player', solid);
  an.physics.collide('seeker', solid);
}
an.physics.collide('seeker', 'player');
an.physics.collide('seeker', 'seeker');
