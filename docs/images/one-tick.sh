#!/bin/sh
# Draws one-tick.png from the scenario in concepts.md. It needs carom on the path.
cd "$(dirname "$0")" || exit
sed -n '/^...yaml$/,/^...$/{//!p}' ../concepts.md |
  carom render - -o one-tick.png --size 720 --show paths,contacts,names
