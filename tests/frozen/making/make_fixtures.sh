#!/bin/sh
# FOR RELEASE 0.1 ONLY. It made the files in ../release_0_1, which are never made again: a later build would write a
# later format, and prove nothing.
#
# usage: make_fixtures.sh SOURCE DEPENDENCIES FOLDER
# SOURCE is a checkout of 9b730bd that has been built in build/release, and DEPENDENCIES the prefix of its packages.
set -eu
here=$(dirname "$0") source=$1 deps=$2 out=$3
build=$source/build/release
sinew=$build/bin/sinew

# Feet, toes and fingers that hang from the root give the fitted ragdoll parts out of order, and riders.
PYTHONPATH=$source/tools python3 -B - "$out/person.glb" <<'END'
import pathlib, sys
from figures import Document, Export, Frame, add_figure, humanoid
document = Document()
loose = dict.fromkeys(["LeftFoot", "RightFoot", "LeftToes", "RightFingers"], "Root")
add_figure(document, humanoid(), Frame(), Export(node_parents=loose))
pathlib.Path(sys.argv[1]).write_bytes(document.to_glb())
END
cp "$source/examples/showcase.glb" "$out/showcase.glb"
"$sinew" rig "$build/tests/figures/quadruped.glb" -o "$out/rigged_hound.glb"
"$sinew" run "$out/person.glb" --floor --ragdoll --limp-at 0.3 --steps 40 --save-state "$out/run_falling.snapshot"
"$sinew" run "$out/showcase.glb" --steps 200 --save-state "$out/run_showcase.snapshot"

program=$(mktemp)
trap 'rm "$program"' EXIT
libraries=$(for name in gltf scene animation world backend jolt model null core; do
    find "$build/src" -name "libsinew_$name.a"
done)
# shellcheck disable=SC2086
${CXX:-c++} -std=c++23 -I"$source/include" -isystem "$deps/include" -o "$program" \
    "$here/make_fixtures.cpp" "$here/../values.cpp" "$here/../setups.cpp" $libraries \
    -L"$deps/lib" -Wl,-rpath,"$deps/lib" -pthread -lJolt -ldraco -lmeshoptimizer -lfmt -lz
"$program" "$out"
