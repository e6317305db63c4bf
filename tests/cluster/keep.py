"""`make cluster KEEP=1`: the chart and the example platform, until Ctrl-C. It runs in the sandbox."""

import os
import shlex
import signal
from pathlib import Path

from cluster import release
from cluster.node import Node
from cluster.sandbox import NODE, SCRATCH
from rig import Front
from rig.managed import EXAMPLES
from rig.process import TOOLS


def main() -> None:
    logs = Path(os.environ["CLUSTER_LOGS"])
    print("Starting the cluster, and installing the chart and examples/platform.yaml...", flush=True)
    with Node(logs) as node, Front(NODE) as aws:
        release.install(node, aws)
        node.kube.wait_ready(node.kube.apply(EXAMPLES / "platform.yaml"), 600)
        key = aws.add_key(own=True)
        env = {"KUBECONFIG": node.admin, "KUBECACHEDIR": SCRATCH / "kubectl", "PATH": f"{TOOLS}:{os.environ['PATH']}"}
        env |= {"AWS_ENDPOINT_URL": aws.url, "AWS_ACCESS_KEY_ID": key.id, "AWS_SECRET_ACCESS_KEY": key.secret}
        settings = shlex.join(f"{name}={value}" for name, value in env.items())
        enter = logs / "enter"
        enter.write_text(
            "#!/bin/sh\n"
            f"first=$(pgrep --parent $(pgrep --parent {os.environ['CLUSTER_KEEPER']})) || exit\n"
            f'exec nsenter --target "$first" --net --mount --pid --uts --wd=. env {settings} "${{@:-bash}}"\n'
        )
        enter.chmod(0o700)
        print("It is running. As root, in another terminal:\n")
        print(f"  {enter} kubectl get pods,managed")
        print(f"  {enter}    # a shell in which kubectl, helm and aws reach it\n")
        print("Press Ctrl-C to stop and clean up.", flush=True)
        signal.pause()


if __name__ == "__main__":
    main()
