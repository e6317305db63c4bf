import argparse
import sys
import tempfile
import time
from pathlib import Path

import chaos
from chaos.run import Run
from rig import Cluster, Front, Pod


def main() -> int:
    parser = argparse.ArgumentParser(prog="chaos", description=chaos.__doc__)
    parser.add_argument("--kills", type=int, default=1000, help="how many processes to kill (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--without-intent", action="store_true", help="send creates unrecorded: the audit must fail")
    parser.add_argument("--log", type=Path, help="keep trimtab's log here")
    options = parser.parse_args()

    start, env = time.monotonic(), {"TRIMTAB_SABOTAGE": "intent"} if options.without_intent else {}
    with (
        tempfile.TemporaryDirectory(prefix="trimtab-chaos-") as folder,
        Cluster(Path(folder)) as cluster,
        Front() as aws,
        Pod(cluster, aws, env=env) as pod,
    ):
        run, reported = Run(pod, options.seed), 0
        while run.kills < options.kills:
            run.step()
            if run.kills >= reported + 100:
                reported = run.kills
                print(f"{run.kills} kills after {time.monotonic() - start:.0f} s", flush=True)
                if run.audit().misdeeds():
                    break
        findings = run.finish() + aws.crashes or [f"never tried: {name}" for name in run.missing()]
        if options.log:
            options.log.write_text(pod.output())
        counts = {"objects": len(run.users.wishes), "resources created": len(run.audit().ledger.births)}
        counts |= {"AWS writes": len(aws.writes(executed=True)), **dict(sorted(run.mishaps.counts.items()))}
        counts |= dict(sorted(run.users.counts.items()))
    print(f"\nSeed {options.seed}, {time.monotonic() - start:.0f} s")
    for name, count in counts.items():
        print(f"{count:7} {name}")
    print("", *findings or ["The audit found nothing."], sep="\n")
    return bool(findings)


if __name__ == "__main__":
    sys.exit(main())
