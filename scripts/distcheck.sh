#!/usr/bin/env bash
# Usage: distcheck.sh TARBALL
# Installs trimtab from the tarball and from a clone, removes the sources, and runs a network with each installation.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

mkdir "$work/tarball"
tar -xzf "$1" -C "$work/tarball" --strip-components 1
git clone --quiet "file://$root" "$work/clone"
make -s -j"$(nproc)" -C "$work/tarball" install DESTDIR="$work/staged" PREFIX=/opt/trimtab >/dev/null
make -s -j"$(nproc)" -C "$work/clone" install PREFIX="$work/prefix" >/dev/null
rm -rf "$work/tarball" "$work/clone"

cd /
for prefix in "$work/staged/opt/trimtab" "$work/prefix"; do
    test -s "$prefix/share/man/man1/trimtab-run.1"
    TRIMTAB_BIN=$prefix/bin PYTHONPATH=$root/tests "$root/.tools/bin/python" -m demo >"$work/log" 2>&1 ||
        { cat "$work/log"; exit 1; }
    echo "$prefix ran the demo"
done
