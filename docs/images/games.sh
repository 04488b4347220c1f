#!/bin/sh
# Makes games.png and platformer.gif. It needs `carom` on the path, and ImageMagick.
set -eu
cd "$(dirname "$0")"
plays=../../data/examples/plays

carom render $plays/platformer-play.yaml -o platformer.gif --from 250 --ticks 650 --size 720x300 --fps 20

for shot in platformer:465 dungeon:185 horde:1500 pinball:536 tower-defence:900 invaders:400; do
  carom render "$plays/${shot%:*}-play.yaml" --tick "${shot#*:}" --size 400x300 --format png -o - |
    convert - miff:-
done | montage - -tile 3x -geometry +2+2 -background black -depth 8 -strip games.png
