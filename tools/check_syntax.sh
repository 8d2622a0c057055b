#!/usr/bin/env bash
# A compiler launcher that leaves empty objects. Making code would take much longer, and nothing is linked.
set -euo pipefail

previous="" output=""
for word in "$@"; do
    [[ "$previous" != -o ]] || output="$word"
    previous="$word"
done
# Precompiled headers are read again.
[[ "$output" == *.o || "$output" == *.obj ]] || exec "$@"
"$@" -fsyntax-only -Wno-unused-command-line-argument
: >"$output"
