#!/usr/bin/env bash
# Runs fuzz targets that `make fuzz-build` has built, one at a time, and stops at the first finding.
#
#   fuzz.sh SECONDS TARGET...  explores, and keeps what it learns in build/fuzz/corpus
#   fuzz.sh check TARGET...    a fixed seed and a fixed number of runs, from the committed corpus alone
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

declare -A check_runs=([credentials]=50000 [kubeconfig]=15000 [pgp]=15000 [watch]=8000 [executor]=4000 [resolver]=3000)
out=build/fuzz
mode=$1
shift
# The stages read settings from the environment, which would make runs differ between machines.
clean=(env -i "PATH=$PATH" UBSAN_OPTIONS=print_stacktrace=1)
mkdir -p "$out/findings" "$out/logs"

for target; do
    if [[ $mode == check ]]; then
        learnt=$out/check/$target
        rm -rf "$learnt"
        # Compared values include addresses, which differ from run to run.
        flags=(-seed=1 "-runs=${check_runs[$target]:-1000}" -use_cmp=0 -use_memmem=0)
    else
        learnt=$out/corpus/$target
        flags=("-max_total_time=$mode")
    fi
    mkdir -p "$learnt"
    log=$out/logs/$target
    if ! "${clean[@]}" "$out/bin/$target" "${flags[@]}" -reload=0 -max_len=16384 -timeout=25 \
        "-artifact_prefix=$out/findings/$target-" "$learnt" "tests/fuzz/corpus/$target" >"$log" 2>&1; then
        grep -av -e '^#[0-9]' -e NEW_FUNC "$log" | cut -c1-300 | tail -n 80
        echo "fuzz: $target has a finding; repeat it with $out/bin/$target FILE" >&2
        exit 1
    fi
    echo "$target: $(grep -a DONE "$log")"
done
