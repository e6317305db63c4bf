"""Creating the workload while the front enforces EC2's published request rates."""

from collections import Counter

from bench import meter, workload
from bench.stand import Stand

# Burst and refill per second, for each action. The first pattern that matches counts.
BUCKETS = {"Describe*": (100, 20), "CreateTags": (100, 10), "DeleteTags": (100, 10), "*": (50, 5)}


def bucket_of(call) -> tuple[int, int]:
    return next(bucket for pattern, bucket in BUCKETS.items() if call.matches(pattern))


def run(stand: Stand, options) -> None:
    rows = []
    # The second account has had its buckets halved by other callers, which trimtab cannot know.
    for title, share in (("As published", 1), ("Half of that", 0.5)):
        with stand.trimtab() as group:
            for burst, rate in set(BUCKETS.values()):
                stand.aws.limit("ec2:*", burst * share, rate * share, lambda c, own=(burst, rate): bucket_of(c) == own)
            cost = stand.converge(group, workload.networks(range(options.limited // workload.SIZE)))
            calls = stand.aws.calls()
            needed = Counter((call.action, bucket_of(call)) for call in calls if call.write and call.executed)
            least = max((count - burst * share) / (rate * share) for (_, (burst, rate)), count in needed.items())
            throttled = 100 * sum(call.fault == "Throttle" for call in calls) / len(calls)
            stand.check(options.limited // workload.SIZE)
        rows.append([title, least, cost.seconds, cost.seconds / least, len(calls), throttled])
    heading = [f"Limits, at {options.limited} resources", "The buckets allow, s", "Took, s", "Ratio", "Calls"]
    meter.table([*heading, "Throttled, %"], rows)
