"""With a change queue: the time from an event to the repair, the calls of a day, and the memory of the index."""

import statistics
import time

from bench import growth, meter, reaction, workload
from bench.stand import Stand
from rig import Trimtab, wait_for
from rig.front.call import leaves
from rig.front.trail import Trail
from rig.managed import external_name
from rig.provider_config import provider_config

SAMPLES = 21
DAY = 86_400
# What a change costs includes its second look, which comes a sixth of --settle after the first.
SECOND_LOOK = 10
CHANGES_A_DAY = 100


def repair(stand: Stand, obj: dict) -> float:
    """Milliseconds from a stranger's call, whose event is queued at once, until AWS has the call that undoes it."""
    aws, id = stand.aws, external_name(obj)
    mark = len(aws.calls())
    ec2 = aws.client("ec2", obj["spec"]["forProvider"]["region"])
    ec2.modify_subnet_attribute(SubnetId=id, MapPublicIpOnLaunch={"Value": True})
    changed = [call for call in aws.calls("ModifySubnetAttribute", own=True) if call.own][-1]
    [write, *_] = wait_for(
        lambda: [c for c in aws.calls()[mark:] if c.matches("ModifySubnetAttribute") and id in leaves(c.params)], 120
    )
    return 1000 * (write.time - changed.time)


def during_a_flood(stand: Stand, trail: Trail, objects: list[dict], subjects: list[dict]) -> dict[str, list[float]]:
    """Each sample comes just after a hundred events that name other resources. Every second one is an edit."""
    model, repairs, edits = trail.events[0], [], []
    for number, subject in enumerate(subjects):
        for index in range(100 * number, 100 * (number + 1)):
            obj = objects[index % len(objects)]
            said = {"requestParameters": {"id": external_name(obj)}, "awsRegion": obj["spec"]["forProvider"]["region"]}
            trail.send(model | {"detail": model["detail"] | said | {"eventID": f"flood-{index}"}})
        if number % 2:
            edits.append(reaction.sample(stand, subject)[1])
        else:
            repairs.append(repair(stand, subject))
    return {"An event behind 100 others": repairs, "An edit behind 100 events": edits}


def idle_calls(stand: Stand) -> float:
    """The calls of a day with no event, from the time between two long polls."""
    stand.aws.forget_calls()
    first, second, *_ = stand.aws.wait_calls("sqs:*", 2, timeout=120)
    return DAY / (second.time - first.time)


def follow(stand: Stand, group: Trimtab, trail: Trail) -> float:
    """Returns the MiB that the planner has grown by."""
    [before] = meter.mapped(group.pids("planner"), "Anonymous")
    stand.kube.patch(
        provider_config(stand.aws.url), {"metadata": {"annotations": {"trimtab/change-queue": trail.queue}}}
    )
    stand.aws.wait_calls("ReceiveMessage", 2)
    stand.rest(group)
    return meter.mapped(group.pids("planner"), "Anonymous")[0] - before


def run(stand: Stand, options) -> None:
    objects = workload.networks(range(options.background // workload.SIZE), growth.PER_REGION)
    for obj in objects:
        obj["spec"]["forProvider"] |= {"mapPublicIpOnLaunch": False} if obj["kind"] == "Subnet" else {}
    with stand.trimtab(last=True, poll="6h") as group:
        stand.converge(group, objects)
        sweep = len(stand.sweep(group))
        objects = [stand.kube.get(obj) for obj in objects]
        subnets = [obj for obj in objects if obj["kind"] == "Subnet"]
        trail = Trail(stand.aws)
        grown = follow(stand, group, trail)
        idle = idle_calls(stand)
        stand.aws.forget_calls()
        times = {"An event": [repair(stand, subnets[0])]}
        time.sleep(SECOND_LOOK + 2)
        each = len(stand.aws.calls()) - len(stand.aws.writes("ec2:*"))
        for obj in subnets[1:SAMPLES]:
            times["An event"].append(repair(stand, obj))
            time.sleep(0.2)
        time.sleep(2 * SECOND_LOOK)
        others = [obj for obj in objects if obj["kind"] != "Subnet"]
        times |= during_a_flood(stand, trail, others, subnets[-2 * SAMPLES :])
    rows = [[when, len(found), statistics.median(found), max(found)] for when, found in times.items()]
    meter.table([f"With {len(objects)} objects", "Samples", "Median ms to the write", "Longest"], rows)
    rows = [
        ["`--poll 10m`", 144 * sweep, 0, 0],
        ["`--poll 6h` and a queue", 4 * sweep, round(idle), CHANGES_A_DAY * each],
    ]
    heading = [
        "Calls in a day",
        "Polls",
        "The queue at rest",
        f"For {CHANGES_A_DAY} changes, less their repairs",
        "In all",
    ]
    meter.table(heading, [[*row, sum(row[1:])] for row in rows])
    print(f"A sweep is {sweep} calls. The queue adds {1024 * grown / len(objects):.2f} KiB for each object.\n")
