"""What EKS holds, the work that it has under way, tags, and the checks that its kinds share."""

import copy
import uuid
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

from rig.front import backend
from rig.front.call import AwsError, Call
from rig.front.hooks import around, instead
from rig.waiting import wait_for

ARN_MEMBERS = (
    "arn",
    "nodegroupArn",
    "addonArn",
    "accessEntryArn",
    "associationArn",
    "fargateProfileArn",
    "identityProviderConfigArn",
)
UPDATED = ("nodegroupName", "addonName", "capabilityName")


@dataclass
class Cluster:
    item: dict
    groups: dict[str, dict] = field(default_factory=dict)
    addons: dict[str, dict] = field(default_factory=dict)
    entries: dict[str, dict] = field(default_factory=dict)
    policies: dict[str, dict[str, dict]] = field(default_factory=dict)  # by principal, then policy
    associations: dict[str, dict] = field(default_factory=dict)
    capabilities: dict[str, dict] = field(default_factory=dict)
    profiles: dict[str, dict] = field(default_factory=dict)
    providers: dict[str, dict] = field(default_factory=dict)
    updates: dict[tuple, dict] = field(default_factory=dict)  # by id and UPDATED

    def items(self) -> Iterator[dict]:
        yield self.item
        for children in (self.groups, self.addons, self.entries, self.associations):
            yield from children.values()
        for children in (self.capabilities, self.profiles, self.providers):
            yield from children.values()


@dataclass(eq=False)
class Job:
    action: str
    end: Callable[[str | None], object]
    released: bool = False
    failure: str | None = None


@dataclass
class State:
    slow: set[str] = field(default_factory=set)  # actions whose work runs until finish()
    clusters: dict[tuple[str, str, str], Cluster] = field(default_factory=dict)  # by account, region and name
    work: list[Job] = field(default_factory=list)

    def finish(self, action: str, failure: str | None = None) -> None:
        """Waits for the action's work to start, and lets it end with the next call."""
        jobs = wait_for(lambda: [j for j in list(self.work) if j.action == action and not j.released], what=action)
        jobs[0].failure, jobs[0].released = failure, True


def state(front: Any) -> State:
    return front.memory["eks"].setdefault("state", State())


@around("eks", "*")
def advance(call: Call, proceed: Callable[[], dict]) -> dict:
    if not 33 <= len(call.params.get("clientRequestToken", "-" * 33)) <= 126:
        raise invalid("The client request token must have between 33 and 126 characters.")
    eks = state(call.front)
    for job in [job for job in eks.work if job.released or job.action not in eks.slow]:
        eks.work.remove(job)
        job.end(job.failure)
    return copy.deepcopy(proceed())


def invalid(message: str) -> AwsError:
    return AwsError("InvalidParameterException", message)


def in_use(message: str) -> AwsError:
    return AwsError("ResourceInUseException", message, 409)


def find[T](items: dict[Any, T], key: Any, noun: str) -> T:
    if key not in items:
        raise AwsError("ResourceNotFoundException", f"No {noun} found for {key}.", 404)
    return items[key]


def clusters(call: Call) -> dict[str, Cluster]:
    everywhere = state(call.front).clusters
    return {key[2]: cluster for key, cluster in everywhere.items() if key[:2] == (call.account, call.region)}


def cluster_of(call: Call) -> Cluster:
    return find(clusters(call), call.params.get("clusterName") or call.params["name"], "cluster")


def running_cluster(call: Call) -> Cluster:
    cluster = cluster_of(call)
    if cluster.item["status"] not in ("ACTIVE", "UPDATING"):
        raise AwsError("InvalidRequestException", f"The cluster is {cluster.item['status']}, and not ACTIVE.")
    return cluster


def arn(call: Call, resource: str) -> str:
    return f"arn:aws:eks:{call.region}:{call.account}:{resource}"


def given(call: Call, *names: str) -> dict:
    return {name: call.params[name] for name in names if name in call.params}


def born(call: Call) -> dict:
    return {"createdAt": call.front.now(), "modifiedAt": call.front.now(), "tags": call.params.get("tags", {})}


def page(call: Call, member: str, items: list) -> dict:
    """One item a page, so that every listing has to follow its tokens."""
    start = int(call.params.get("nextToken", 0))
    return {member: items[start : start + 1], "nextToken": str(start + 1) if start + 1 < len(items) else None}


def check_role(call: Call, role: str) -> None:
    if role not in [known.arn for known in backend.state(call, "iam").roles.values()]:
        raise invalid(f"The role {role} does not exist.")


def subnets(call: Call, ids: list[str]) -> list:
    known = {id: subnet for zone in backend.state(call, "ec2").subnets.values() for id, subnet in zone.items()}
    if missing := set(ids) - set(known):
        raise invalid(f"The subnet ID '{missing.pop()}' does not exist.")
    return [known[id] for id in ids]


def minor(version: str) -> int:
    if not version.startswith("1.") or not version[2:].isdigit():
        raise invalid(f"Unsupported Kubernetes version {version}.")
    return int(version[2:])


def start(call: Call, item: dict, status: str, done: Callable[[], object], failed: str) -> None:
    def end(failure: str | None) -> None:
        if failure:
            item.update(status=failed, health={"issues": [{"code": "InternalFailure", "message": failure}]})
        else:
            done()

    item["status"] = status
    state(call.front).work.append(Job(call.action, end))


def start_create(call: Call, item: dict, failed: str = "CREATE_FAILED", **then: Any) -> None:
    start(call, item, "CREATING", lambda: item["status"] == "CREATING" and item.update(then, status="ACTIVE"), failed)


def start_update(call: Call, item: dict, changes: dict) -> dict:
    if item["status"] in ("CREATING", "UPDATING", "DELETING"):
        raise in_use(f"No update can start while the resource is {item['status']}.")
    update = {"id": str(uuid.uuid4()), "status": "InProgress", "errors": []}
    cluster_of(call).updates[update["id"], *map(call.params.get, UPDATED)] = update

    def end(failure: str | None) -> None:
        item.update({} if failure else changes, status="ACTIVE")
        update["status"] = "Failed" if failure else "Successful"
        update["errors"] = [{"errorCode": "Unknown", "errorMessage": failure}] if failure else []

    item["status"] = "UPDATING"
    state(call.front).work.append(Job(call.action, end))
    return {"update": update}


@instead("eks", "DescribeUpdate")
def describe_update(call: Call) -> dict:
    key = (call.params["updateId"], *map(call.params.get, UPDATED))
    return {"update": find(cluster_of(call).updates, key, "update")}


@instead("eks", "TagResource", "UntagResource", "ListTagsForResource")
def tag(call: Call) -> dict:
    items = [item for cluster in clusters(call).values() for item in cluster.items()]
    item = next((item for item in items if call.params["resourceArn"] in map(item.get, ARN_MEMBERS)), None)
    if not item:
        raise AwsError("NotFoundException", "The resource was not found.", 404)
    kept = {key: value for key, value in item["tags"].items() if key not in call.params.get("tagKeys", [])}
    item["tags"] = kept | call.params.get("tags", {})
    return {} if call.write else {"tags": item["tags"]}
