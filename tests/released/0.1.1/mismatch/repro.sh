#!/bin/sh
# Repeats the mismatch beside this file. Set GBX_PYTHON to use another Python.
here=$(CDPATH= cd -- "$(dirname -- "$0")" && pwd) || exit 2
python=python3
exec "${GBX_PYTHON:-$python}" -P -m gbx_harness \
  verify \
  --actions=/tmp/sample/in.yaml \
  --generator=single \
  --seed=0 \
  --num-envs=4 \
  --machines=3 \
  --steps=4 \
  --frames=24 \
  --hold=8 \
  --compare-first=64 \
  --compare-every=1 \
  --hidden-every=20 \
  --build=/tmp/sample/build \
  --rom=/tmp/sample/game.gb \
  --target=cpu \
  --device=cpu \
  --output-dir="$here/again" "$@"
