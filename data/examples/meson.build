examplesdir = pkgdatadir / 'examples'

install_data(
  'asteroids.yaml',
  'breakout.yaml',
  'chain-lightning.lua',
  'chain-lightning.yaml',
  'chain-reaction.yaml',
  'dungeon.yaml',
  'epidemic.yaml',
  'foxes-and-rabbits.yaml',
  'horde.yaml',
  'invaders-wave.yaml',
  'invaders.yaml',
  'pinball.yaml',
  'platformer-tiles.png',
  'platformer.tmx',
  'platformer.yaml',
  'spacewar-duel.yaml',
  'spacewar.yaml',
  'splitting-asteroids.yaml',
  'sword-duel.yaml',
  'tower-defence.yaml',
  install_dir: examplesdir,
)

install_subdir('plays', install_dir: examplesdir)
