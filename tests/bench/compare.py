"""trimtab beside the baseline, the floor and any peers."""

from bench import baseline, chart, floor, meter, peer, workload
from bench.stand import Cost, Stand
from rig.product import STAGES

ROWS = {
    "Memory, PSS in MiB": "pss",
    "Memory, RSS in MiB": "rss",
    "CPU to converge, s": "cpu",
    "AWS calls to create": "calls",
    "AWS calls per drift sweep": "sweep",
    "Time until all are Ready, s": "seconds",
    "Kubernetes writes": "kube_writes",
}


def own_cost(stand: Stand, networks: int) -> Cost:
    with stand.trimtab() as group:
        before = {stage: meter.cpu(group.pids(stage)) for stage in STAGES}
        cost = stand.converge(group, workload.networks(range(networks)))
        stand.check(networks)
        rows = [[s, *meter.memory(group.pids(s)), meter.cpu(group.pids(s)) - before[s]] for s in STAGES]
        meter.table(["Stage", "PSS, MiB", "RSS, MiB", "CPU to converge, s"], rows)
        cost.sweep = len(stand.sweep(group))
        cost.pss, cost.rss = map(max, (cost.pss, cost.rss), meter.memory(meter.family(group.pid)))
    return cost


def run(stand: Stand, options) -> None:
    networks = options.networks
    least = floor.measure(stand, networks)
    costs = {"trimtab": own_cost(stand, networks)}
    targets = {"calls": 40 * networks, "sweep": 4 * networks, "seconds": 1.3 * least}
    if options.baseline:
        costs["OpenTofu"] = theirs = baseline.measure(stand, networks)
        targets |= {"pss": theirs.rss / 20, "cpu": theirs.cpu / 10}
    for style, program, crds in options.peer:
        costs[style] = peer.measure(stand.aws, stand.cluster.folder, style, program, crds, networks)

    def row(title: str, key: str) -> list:
        figures = [getattr(cost, key) for cost in costs.values()]
        return [title, *figures, meter.verdict(figures[0], targets[key]) if key in targets else None]

    meter.table([f"At {networks * workload.SIZE} resources", *costs, "Target"], [row(*item) for item in ROWS.items()])
    print(f"The rig's floor is {least:.1f} s.\n")
    if options.chart:
        options.chart.write_text(chart.draw(costs, {title: key for title, key in ROWS.items() if key in chart.SHOWN}))
