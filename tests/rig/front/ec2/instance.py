"""Instances: how they look, their states, and changes to them. launch.py makes them.

After a call of trimtab's, the next read of trimtab's shows the state in between: pending, stopping or shutting-down.
"""

import base64

from rig.front import backend, lag
from rig.front.call import AwsError, Call
from rig.front.ec2 import common
from rig.front.ec2.kinds import Kind
from rig.front.hooks import after, before, instead

MOST_USER_DATA = 16384
CODES = {"pending": 0, "running": 16, "shutting-down": 32, "terminated": 48, "stopping": 64, "stopped": 80}
PROTECTIONS = ("DisableApiStop", "DisableApiTermination")


def _interface(eni) -> dict:
    elastic = any(address.public_ip == eni.public_ip for address in eni.ec2_backend.addresses)
    return {
        "NetworkInterfaceId": eni.id,
        "SubnetId": eni.subnet_id,
        "SourceDestCheck": eni.source_dest_check,
        "Groups": [{"GroupId": group.id, "GroupName": group.name} for group in eni.group_set],
        "Attachment": {"DeviceIndex": eni.device_index, "DeleteOnTermination": bool(eni.delete_on_termination)},
        "Association": eni.public_ip
        and {"PublicIp": eni.public_ip, "IpOwnerId": eni.owner_id if elastic else "amazon"},
        "PrivateIpAddresses": [
            {"PrivateIpAddress": item["PrivateIpAddress"], "Primary": item["Primary"]}
            for item in eni.private_ip_addresses
        ],
        "Ipv6Addresses": [
            {"Ipv6Address": address, "IsPrimaryIpv6": address == backend.extras(eni).get("primary_ipv6")}
            for address in eni.ipv6_addresses
        ],
    }


def _view(instance) -> dict:
    item = backend.extras(instance)["shown"] | {
        "InstanceId": instance.id,
        "ImageId": instance.image_id,
        "InstanceType": instance.instance_type,
        "RootDeviceName": instance.root_device_name,
        "State": _state(instance.state),
    }
    if instance.state == "terminated":
        return item | {"StateReason": {"Message": instance.state_reason.message}}
    primary, association = instance.nics[0], instance.ec2_backend.iam_instance_profile_associations.get(instance.id)
    return item | {
        "SubnetId": primary.subnet_id,
        "VpcId": primary.vpc_id,
        "PrivateIpAddress": primary.private_ip_address,
        "PrivateDnsName": instance.private_dns_name,
        "PublicIpAddress": primary.public_ip,
        "PublicDnsName": instance.public_dns_name or "",
        "SourceDestCheck": primary.source_dest_check,
        "SecurityGroups": _interface(primary)["Groups"],
        "NetworkInterfaces": [_interface(eni) for _, eni in sorted(instance.nics.items(), reverse=True)],
        "IamInstanceProfile": association and {"Arn": association.iam_instance_profile.arn},
        "BlockDeviceMappings": [
            {"DeviceName": name, "Ebs": {"VolumeId": b.volume_id, "DeleteOnTermination": b.delete_on_termination}}
            for name, b in instance.block_device_mapping.items()
        ],
    }


def _state(name: str) -> dict:
    return {"Name": name, "Code": CODES[name]}


INSTANCE = Kind(
    "Instance",
    "i",
    "InvalidInstanceID.NotFound",
    models=lambda ec2: {instance.id: instance for instance in ec2.all_instances()},
    view=_view,
    filters={"instance-id": "InstanceId", "instance-state-name": "State.Name", "subnet-id": "SubnetId"},
)
lag.creates("ec2", "RunInstances", "result.Instances[].InstanceId", INSTANCE.not_found)


@after("ec2", "DescribeInstances")
def wrap_in_reservations(call: Call, result: dict) -> None:
    reservations: dict[str, list] = {}
    for item in result.pop("Instances"):
        extras = backend.extras(INSTANCE.get(call, item["InstanceId"]))
        if not call.own and (passing := extras.pop("passing", None)):
            item["State"] = _state(passing)
        reservations.setdefault(extras["reservation"], []).append(item)
    result["Reservations"] = [
        {"ReservationId": id, "OwnerId": call.account, "Instances": items} for id, items in reservations.items()
    ]


def pass_through(call: Call, instance, state: str) -> None:
    backend.extras(instance)["passing"] = None if call.own else state


def check_user_data(data: bytes) -> bytes:
    if len(data) > MOST_USER_DATA:
        raise AwsError("InvalidParameterValue", f"User data is limited to {MOST_USER_DATA} bytes")
    return data


def _in_state(call: Call, id: str, *states: str):
    instance = INSTANCE.get(call, id)
    state = (not call.own and backend.extras(instance).get("passing")) or instance.state
    if state not in (states or ("pending", "running", "stopping", "stopped")):
        raise AwsError("IncorrectInstanceState", f"The instance '{id}' is in the '{state}' state.")
    return instance


def _refuse_protected(instance, *protections: str) -> None:
    for name in protections:
        if backend.extras(instance)["attributes"][name]:
            raise AwsError("OperationNotPermitted", f"The instance '{instance.id}' is protected by '{name}'.")


@instead("ec2", "StopInstances")
def stop(call: Call) -> None:
    for id in call.params["InstanceIds"]:
        instance = _in_state(call, id, "running", "stopping", "stopped")
        _refuse_protected(instance, "DisableApiStop")
        if instance.state == "running":
            instance.stop()
            pass_through(call, instance, "stopping")


@instead("ec2", "StartInstances")
def start(call: Call) -> None:
    for id in call.params["InstanceIds"]:
        instance = _in_state(call, id, "stopped", "pending", "running")
        if instance.state == "stopped":
            instance.start()
            pass_through(call, instance, "pending")


@instead("ec2", "TerminateInstances")
def terminate(call: Call) -> None:
    for id in call.params["InstanceIds"]:
        instance = INSTANCE.get(call, id)
        if instance.state != "terminated":
            _refuse_protected(instance, *PROTECTIONS)
            end(instance)
            pass_through(call, instance, "shutting-down")


def end(instance) -> None:
    """Terminates it, and frees the interfaces that outlive it."""
    instance.terminate()
    for eni in list(instance.nics.values()):
        instance.detach_eni(eni)


@instead("ec2", "DescribeInstanceAttribute")
def describe_attribute(call: Call) -> dict:
    instance, asked = INSTANCE.get(call, call.params["InstanceId"]), call.params["Attribute"]
    name = asked[0].upper() + asked[1:]
    value = backend.extras(instance)["attributes"][name]
    if name == "UserData":
        value = base64.b64encode(value).decode() or None
    return {"InstanceId": instance.id, name: {"Value": value}}


@instead("ec2", "ModifyInstanceAttribute")
def modify_attribute(call: Call) -> None:
    name = common.exactly_one(call.params, set(call.operation.input_shape.members) - {"InstanceId", "DryRun"})
    states = ["stopped"] if name in ("InstanceType", "UserData", "EbsOptimized") else []
    instance, given = _in_state(call, call.params["InstanceId"], *states), call.params[name]
    extras = backend.extras(instance)
    match name:
        case "InstanceType":
            instance.instance_type = check_type(given["Value"])
        case "EbsOptimized":
            extras["shown"][name] = given["Value"]
        case "UserData":
            extras["attributes"][name] = check_user_data(given["Value"])
        case "SourceDestCheck":
            instance.nics[0].source_dest_check = given["Value"]
        case "BlockDeviceMappings":
            for mapping in given:
                block = instance.block_device_mapping[mapping["DeviceName"]]
                block.delete_on_termination = mapping["Ebs"]["DeleteOnTermination"]
        case "DisableApiStop" | "DisableApiTermination" | "InstanceInitiatedShutdownBehavior":
            extras["attributes"][name] = given["Value"]
        case _:
            raise NotImplementedError(name)


def check_type(type: str) -> str:
    if "." not in type:
        raise AwsError("InvalidParameterValue", f"Invalid value '{type}' for InstanceType.")
    return type


@instead("ec2", "ModifyInstanceMetadataOptions", "ModifyInstanceMaintenanceOptions", "ModifyPrivateDnsNameOptions")
def modify_options(call: Call) -> None:
    renaming = "PrivateDnsHostnameType" in call.params
    instance = _in_state(call, call.params.pop("InstanceId"), *(["stopped"] if renaming else []))
    if renaming:
        call.params["HostnameType"] = call.params.pop("PrivateDnsHostnameType")
    backend.extras(instance)["shown"][call.action.removeprefix("Modify").removeprefix("Instance")] |= call.params


@instead("ec2", "ModifyInstanceCpuOptions")
def modify_cpu(call: Call) -> None:
    instance = _in_state(call, call.params.pop("InstanceId"), "stopped")
    backend.extras(instance)["shown"]["CpuOptions"] |= call.params


@instead("ec2", "ModifyInstanceCapacityReservationAttributes")
def modify_reservation(call: Call) -> None:
    name, instance = "CapacityReservationSpecification", _in_state(call, call.params["InstanceId"], "stopped")
    common.exactly_one(call.params[name], ("CapacityReservationPreference", "CapacityReservationTarget"))
    backend.extras(instance)["shown"][name] = {"CapacityReservationPreference": "open"} | call.params[name]


@instead("ec2", "GetPasswordData")
def get_password(call: Call) -> dict:
    """No instance has one, until a test puts it in memory["passwords"]."""
    id = INSTANCE.get(call, call.params["InstanceId"]).id
    return {"InstanceId": id, "PasswordData": f"\r\n{call.front.memory['passwords'].get(id, '')}\r\n"}


@instead("ec2", "MonitorInstances", "UnmonitorInstances")
def monitor(call: Call) -> None:
    for id in call.params["InstanceIds"]:
        state = "enabled" if call.action == "MonitorInstances" else "disabled"
        backend.extras(_in_state(call, id))["shown"]["Monitoring"] = {"State": state}


@instead("ec2", "DescribeInstanceCreditSpecifications")
def describe_credits(call: Call) -> dict:
    found = {id: backend.extras(INSTANCE.get(call, id))["credits"] for id in call.params["InstanceIds"]}
    return {"InstanceCreditSpecifications": [{"InstanceId": id, "CpuCredits": value} for id, value in found.items()]}


@instead("ec2", "ModifyInstanceCreditSpecification")
def modify_credits(call: Call) -> None:
    for item in call.params["InstanceCreditSpecifications"]:
        backend.extras(_in_state(call, item["InstanceId"]))["credits"] = item["CpuCredits"]


@before("ec2", "ReplaceIamInstanceProfileAssociation")
def refuse_unless_running(call: Call) -> None:
    for association in backend.state(call).iam_instance_profile_associations.values():
        if association.association_id == call.params["AssociationId"]:
            _in_state(call, association.instance_id, "running")


def _spot_requests(call: Call) -> list[dict]:
    return [spot for instance in backend.state(call).all_instances() if (spot := backend.extras(instance)["spot"])]


@instead("ec2", "DescribeSpotInstanceRequests")
def describe_spot_requests(call: Call) -> dict:
    ids = call.filters.get("spot-instance-request-id")
    return {"SpotInstanceRequests": [r for r in _spot_requests(call) if not ids or r["SpotInstanceRequestId"] in ids]}


@instead("ec2", "CancelSpotInstanceRequests")
def cancel_spot_requests(call: Call) -> None:
    for request in _spot_requests(call):
        if request["SpotInstanceRequestId"] in call.params["SpotInstanceRequestIds"]:
            request["State"] = "cancelled"
