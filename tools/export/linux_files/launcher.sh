#!/bin/sh
# Starts Quintet. The graphics driver is always this machine's, and it shares glibc and the other
# libraries in lib/system with the engine. So those must be new enough for both.
here=$(dirname "$(readlink -f "$0")")

if LD_BIND_NOW=1 "$here/quintet.x86_64" --version >/dev/null 2>&1; then
    exec "$here/quintet.x86_64" "$@"
fi

# This machine's are too old for the engine, so ours serve its driver too. The engine now takes the
# loader for itself, and finds quintet.pck by the loader's name.
exec "$here/quintet.loader" --library-path '$ORIGIN/lib/system' "$here/quintet.x86_64" "$@"
