"""Application Auto Scaling, in moto. It has no tags and no predictive policies, and it looks for a service in an ECS of
its own. Its alarms are only for some metrics, so policies are kept here."""

import uuid
from datetime import UTC, datetime

from rig.front import backend
from rig.front.call import AwsError, Call
from rig.front.hooks import after, around, before, instead

SERVICE = "application-autoscaling"
TARGET = ("ServiceNamespace", "ResourceId", "ScalableDimension")
RUNNING = dict.fromkeys(("DynamicScalingInSuspended", "DynamicScalingOutSuspended", "ScheduledScalingSuspended"), False)


def _target(call: Call):
    return backend.state(call).targets.get(call.params["ScalableDimension"], {}).get(call.params["ResourceId"])


def _policies(call: Call) -> dict[tuple, dict]:
    return call.front.memory[SERVICE].setdefault((call.account, call.region), {})


def _key(call: Call) -> tuple:
    return tuple(call.params[name] for name in (*TARGET, "PolicyName") if name in call.params)


@around(SERVICE, "RegisterScalableTarget")
def register(call: Call, proceed) -> dict:
    """A call changes only what it has, and the role is always the service-linked one."""
    earlier, given = _target(call), call.params
    if earlier and "Tags" in given:
        raise AwsError("ValidationException", "The scalable target that you tried to tag already exists.")
    least, most = (
        given.get(f"{end}Capacity", getattr(earlier, f"{end.lower()}_capacity", None)) for end in ("Min", "Max")
    )
    if least is None or most is None or least > most:
        raise AwsError("ValidationException", "Maximum capacity cannot be less than minimum capacity")
    suspended = (earlier.suspended_state if earlier else RUNNING) | given.get("SuspendedState", {})
    backend.state(call)._ecs_service_exists_for_target = lambda _: True
    result, target = proceed(), _target(call)
    target.suspended_state, target.tags = suspended, getattr(target, "tags", given.get("Tags", {}))
    host = f"{target.service_namespace}.application-autoscaling.amazonaws.com"
    target.role_arn = (
        f"arn:aws:iam::{call.account}:role/aws-service-role/{host}/AWSServiceRoleForApplicationAutoScaling"
    )
    return result


@instead(SERVICE, "ListTagsForResource", "TagResource", "UntagResource")
def tag(call: Call) -> dict:
    targets = [each for group in backend.state(call).targets.values() for each in group.values()]
    target = next((each for each in targets if each.arn == call.params["ResourceARN"]), None)
    if not target:
        raise AwsError("ResourceNotFoundException", "The scalable target does not exist.", 404)
    tags = target.tags | call.params.get("Tags", {})
    target.tags = {key: value for key, value in tags.items() if key not in call.params.get("TagKeys", [])}
    return {} if call.write else {"Tags": target.tags}


@before(SERVICE, "DeregisterScalableTarget", "PutScalingPolicy", "PutScheduledAction")
def need_target(call: Call) -> None:
    if not _target(call):
        raise AwsError("ObjectNotFoundException", "No scalable target is registered for this resource.")


@after(SERVICE, "DeregisterScalableTarget")
def drop_parts(call: Call, _: dict) -> None:
    state, policies = backend.state(call), _policies(call)
    for key in [key for key in policies if key[:3] == _key(call)]:
        del policies[key]
    state.scheduled_actions = [
        each
        for each in state.scheduled_actions
        if (each.service_namespace, each.resource_id, each.scalable_dimension) != _key(call)
    ]


@instead(SERVICE, "PutScalingPolicy")
def put_policy(call: Call) -> dict:
    sort = call.params.get("PolicyType", "StepScaling")
    if [name for name in call.params if name.endswith("Configuration")] != [f"{sort}PolicyConfiguration"]:
        raise AwsError("ValidationException", f"A policy of the type {sort} takes its own configuration, and no other.")
    namespace, resource, _, name = _key(call)
    arn = f"arn:aws:autoscaling:{call.region}:{call.account}:scalingPolicy:{uuid.uuid4()}"
    own = {"PolicyARN": f"{arn}:resource/{namespace}/{resource}:policyName/{name}", "CreationTime": datetime.now(UTC)}
    earlier = _policies(call).get(_key(call), own)
    policy = call.params | {member: earlier[member] for member in own} | {"PolicyType": sort, "Alarms": []}
    _policies(call)[_key(call)] = policy
    return {"PolicyARN": policy["PolicyARN"], "Alarms": []}


@instead(SERVICE, "DescribeScalingPolicies")
def describe_policies(call: Call) -> dict:
    listed = [
        policy
        for policy in _policies(call).values()
        if all(call.params.get(name, policy[name]) == policy[name] for name in TARGET)
        and policy["PolicyName"] in call.params.get("PolicyNames", [policy["PolicyName"]])
    ]
    return {"ScalingPolicies": listed}


@instead(SERVICE, "DeleteScalingPolicy")
def delete_policy(call: Call) -> dict:
    if not _policies(call).pop(_key(call), None):
        raise AwsError("ObjectNotFoundException", "No scaling policy was found.")
    return {}
