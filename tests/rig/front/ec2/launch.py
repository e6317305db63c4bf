"""RunInstances, of which moto drops or misreads half the parameters.

Every image id exists, with a gp2 root of 8 GiB at /dev/xvda unless moto knows better. Key pairs are not checked.
"""

import base64
import secrets

from rig.front import backend
from rig.front.call import AwsError, Call
from rig.front.ec2 import instance, volume
from rig.front.ec2.kinds import BY_PREFIX
from rig.front.hooks import after, before, instead

ROOT_DEVICE = "/dev/xvda"
ROOT_VOLUME = {"VolumeType": "gp2", "VolumeSize": 8}
# The parameters that describe the primary interface, and their names inside one.
ADDRESSING = {
    "SubnetId": "SubnetId",
    "SecurityGroupIds": "Groups",
    "PrivateIpAddress": "PrivateIpAddress",
    "Ipv6AddressCount": "Ipv6AddressCount",
    "Ipv6Addresses": "Ipv6Addresses",
}
# What DescribeInstances shows of the parameter of the same name, before that is laid over it.
OPTIONS = {
    "Placement": {"Tenancy": "default", "GroupName": ""},
    "CpuOptions": {"CoreCount": 1, "ThreadsPerCore": 1},
    "CapacityReservationSpecification": {"CapacityReservationPreference": "open"},
    "HibernationOptions": {"Configured": False},
    "EnclaveOptions": {"Enabled": False},
    "MaintenanceOptions": {"AutoRecovery": "default"},
    "MetadataOptions": {
        "State": "applied",
        "HttpEndpoint": "enabled",
        "HttpProtocolIpv6": "disabled",
        "HttpPutResponseHopLimit": 1,
        "HttpTokens": "optional",
        "InstanceMetadataTags": "disabled",
    },
    "PrivateDnsNameOptions": {
        "HostnameType": "ip-name",
        "EnableResourceNameDnsARecord": False,
        "EnableResourceNameDnsAAAARecord": False,
    },
}
ATTACHMENT = ("DeviceIndex", "NetworkCardIndex", "DeleteOnTermination")
ATTRIBUTES = {"DisableApiStop": False, "DisableApiTermination": False, "InstanceInitiatedShutdownBehavior": "stop"}


@before("ec2", "DescribeImages")
def ask_by_filter(call: Call) -> None:
    if ids := call.params.pop("ImageIds", None):
        call.params["Filters"] = [*call.params.get("Filters", []), {"Name": "image-id", "Values": ids}]


@after("ec2", "DescribeImages")
def invent_images(call: Call, result: dict) -> None:
    mappings = [{"DeviceName": ROOT_DEVICE, "Ebs": ROOT_VOLUME}]
    for id in call.filters.get("image-id", []):
        if id.startswith("ami-") and id not in backend.state(call).amis:
            root = {"RootDeviceType": "ebs", "RootDeviceName": ROOT_DEVICE}
            result["Images"].append({"ImageId": id, "BlockDeviceMappings": mappings, **root})


@instead("ec2", "RunInstances")
def run(call: Call) -> dict:
    ec2, params = backend.state(call), call.params
    if "Placement" in params:
        params["Placement"] = {name: value for name, value in params["Placement"].items() if value != ""}
    tags = {spec["ResourceType"]: spec["Tags"] for spec in params.get("TagSpecifications", [])}
    tags = {type: {tag["Key"]: tag["Value"] for tag in pairs} for type, pairs in tags.items()}
    if "LaunchTemplate" in params:
        params = _under_template(call, tags.setdefault("instance", {}))
    if "ImageId" not in params:
        raise AwsError("MissingParameter", "The request must contain the parameter ImageId")
    if "CreditSpecification" in params and not params.get("InstanceType", "").startswith("t"):
        raise AwsError("InvalidParameterCombination", "Only burstable instances take a credit specification.")
    type, data = instance.check_type(params.get("InstanceType", "m1.small")), _user_data(params)
    root = getattr(ec2.amis.get(params["ImageId"]), "root_device_name", ROOT_DEVICE)
    disks, interfaces, profile = _disks(params, root), _interfaces(call, params), _profile(call, params)

    reservation, items = f"r-{secrets.token_hex(8)}", []
    for _ in range(params["MaxCount"]):
        model = _launch(ec2, params, type, interfaces)
        model.root_device_name = root
        model.add_tags(tags.get("instance", {}))
        _keep(model, params, reservation, data)
        for name, ebs in disks.items():
            _attach(model, name, ebs).add_tags(tags.get("volume", {}))
        if profile:
            ec2.associate_iam_instance_profile(model.id, profile)
        items.append(instance.INSTANCE.item(model))
        instance.pass_through(call, model, "pending")
        _fail_on_a_missing_key(call, model, disks)
    return {"ReservationId": reservation, "OwnerId": call.account, "Instances": items}


def _under_template(call: Call, tags: dict) -> dict:
    version = backend.state(call)._get_template_from_args(call.params["LaunchTemplate"])
    tags |= {"aws:ec2launchtemplate:id": version.template.id, "aws:ec2launchtemplate:version": str(version.number)}
    return {name: version.data[name] for name in ("ImageId", "InstanceType") if name in version.data} | call.params


def _user_data(params: dict) -> bytes:
    try:
        return instance.check_user_data(base64.b64decode(params.get("UserData", ""), validate=True))
    except ValueError:
        raise AwsError("InvalidParameterValue", "Invalid BASE64 encoding of user data.") from None


def _profile(call: Call, params: dict) -> str | None:
    name = params.get("IamInstanceProfile", {}).get("Name")
    if name and not any(p.name == name for p in backend.state(call, "iam").instance_profiles.values()):
        raise AwsError("InvalidParameterValue", f"Value ({name}) for parameter iamInstanceProfile.name is invalid.")
    return name


def _disks(params: dict, root: str) -> dict[str, dict]:
    disks = {root: ROOT_VOLUME}
    for mapping in params.get("BlockDeviceMappings", []):
        if "Ebs" in mapping:
            ebs = disks[mapping["DeviceName"]] = (
                disks.get(mapping["DeviceName"], {"VolumeType": "gp2"}) | mapping["Ebs"]
            )
            volume.speeds(ebs["VolumeType"], ebs)
            if "VolumeSize" not in ebs and "SnapshotId" not in ebs:
                raise AwsError("InvalidBlockDeviceMapping", "A volume needs a size or a snapshot.")
            if "KmsKeyId" in ebs and not ebs.get("Encrypted"):
                raise AwsError("InvalidParameterDependency", "KmsKeyId requires Encrypted to be true.")
    return disks


def _attach(model, name: str, ebs: dict):
    ec2, (iops, throughput) = model.ec2_backend, volume.speeds(ebs["VolumeType"], ebs)
    made = ec2.create_volume(
        *(ebs.get("VolumeSize"), model.nics[0].availability_zone, ebs.get("SnapshotId"), ebs.get("Encrypted", False)),
        *(ebs.get("KmsKeyId"), ebs["VolumeType"], iops, throughput),
    )
    ec2.attach_volume(made.id, model.id, name, ebs.get("DeleteOnTermination", True))
    return made


def _fail_on_a_missing_key(call: Call, model, disks: dict[str, dict]) -> None:
    """AWS looks at a key only after it has answered."""
    keys = [ebs["KmsKeyId"].rpartition("/")[2] for ebs in disks.values() if "KmsKeyId" in ebs]
    if any(key not in backend.state(call, "kms").keys for key in keys):
        instance.end(model)
        model.state_reason.message = "Client.InvalidKMSKey.InvalidState: The KMS key provided is in an incorrect state"


def _interfaces(call: Call, params: dict) -> list[dict]:
    """The interfaces to attach or make, checked, and the latter with their subnets."""
    ec2 = backend.state(call)
    outer = {inner: params[name] for name, inner in ADDRESSING.items() if name in params}
    if outer and "NetworkInterfaces" in params:
        raise AwsError("InvalidParameterCombination", f"Network interfaces exclude an instance-level {min(outer)}.")
    specs, zone = params.get("NetworkInterfaces", [outer | {"DeviceIndex": 0}]), params.get("Placement", {})
    zone = zone.get("AvailabilityZone")
    if not any(spec.get("DeviceIndex") == 0 for spec in specs):
        raise AwsError("InvalidParameterValue", "One network interface must have the device index 0.")
    for spec in specs:
        if id := spec.get("NetworkInterfaceId"):
            if id not in ec2.enis:
                raise AwsError("InvalidNetworkInterfaceID.NotFound", f"The interface '{id}' does not exist")
            if ec2.enis[id].instance:
                raise AwsError("InvalidNetworkInterface.InUse", f"Interface: [{id}] in use.")
            if spec.keys() - {"NetworkInterfaceId", "DeviceIndex", "NetworkCardIndex"}:
                raise AwsError("InvalidParameterCombination", "An existing interface takes no other settings.")
            continue
        id = spec.get("SubnetId") or ec2.get_default_subnets()[zone or f"{call.region}a"].id
        subnet = spec["subnet"] = BY_PREFIX["subnet"].get(call, id)
        if zone not in (None, subnet.availability_zone):
            raise AwsError("InvalidParameterValue", f"Subnet '{id}' is not in the zone {zone}.")
        if any(BY_PREFIX["sg"].get(call, group).vpc_id != subnet.vpc_id for group in spec.get("Groups", [])):
            raise AwsError("InvalidParameter", "The security groups and the subnet belong to different networks.")
    return specs


def _make_interface(ec2, spec: dict) -> str:
    subnet = spec["subnet"]
    address = spec.get("PrivateIpAddress") or subnet.get_available_subnet_ip(instance=None)
    others = [item | {"Primary": False} for item in spec.get("PrivateIpAddresses", [])]
    return ec2.create_network_interface(
        subnet,
        address,
        [{"PrivateIpAddress": address, "Primary": True}, *others],
        spec.get("Groups"),
        delete_on_termination=spec.get("DeleteOnTermination", True),
        public_ip_auto_assign=spec.get("AssociatePublicIpAddress", subnet.map_public_ip_on_launch),
        ipv6_addresses=[item["Ipv6Address"] for item in spec.get("Ipv6Addresses", [])],
        ipv6_address_count=spec.get("Ipv6AddressCount"),
    ).id


def _launch(ec2, params: dict, type: str, interfaces: list[dict]):
    nics = [
        {"DeviceIndex": s["DeviceIndex"], "NetworkInterfaceId": s.get("NetworkInterfaceId") or _make_interface(ec2, s)}
        for s in interfaces
    ]
    public = [eni for nic in nics if (eni := ec2.enis[nic["NetworkInterfaceId"]]).public_ip_auto_assign]
    options = {"instance_type": type, "is_instance_type_default": True, "region_name": ec2.region_name}
    [model] = ec2.run_instances(
        params["ImageId"], 1, None, [], nics=nics, block_device_mappings=[], **options
    ).instances
    for eni in public:
        eni.public_ip_auto_assign = True  # moto clears it on an interface that it did not make
    return model


def _keep(model, params: dict, reservation: str, data: bytes) -> None:
    shown = {name: usual | params.get(name, {}) for name, usual in OPTIONS.items()} | {
        "KeyName": params.get("KeyName"),
        "EbsOptimized": params.get("EbsOptimized", False),
        "Monitoring": {"State": "enabled" if params.get("Monitoring", {}).get("Enabled") else "disabled"},
        "RootDeviceType": "ebs",
        "SecondaryInterfaces": [
            {
                "SecondarySubnetId": spec["SecondarySubnetId"],
                "InterfaceType": "secondary",
                "Attachment": {name: spec.get(name) for name in ATTACHMENT},
                "PrivateIpAddresses": [
                    {"PrivateIpAddress": f"10.255.0.{4 + n}"} for n in range(spec.get("PrivateIpAddressCount", 0))
                ],
            }
            for spec in params.get("SecondaryInterfaces", [])
        ]
        or None,
    }
    shown["Placement"]["AvailabilityZone"] = model.nics[0].availability_zone
    spot = None
    if market := params.get("InstanceMarketOptions"):
        terms, id = market.get("SpotOptions", {}), f"sir-{secrets.token_hex(4)}"
        shown |= {"InstanceLifecycle": market["MarketType"], "SpotInstanceRequestId": id}
        spot = {
            "SpotInstanceRequestId": id,
            "State": "active",
            "SpotPrice": f"{float(terms.get('MaxPrice', 1)):.6f}",
            "Type": terms.get("SpotInstanceType", "one-time"),
            "InstanceInterruptionBehavior": terms.get("InstanceInterruptionBehavior", "terminate"),
        }
    usual_credits = "unlimited" if model.instance_type.startswith(("t3", "t4")) else "standard"
    backend.extras(model).update(
        shown=shown,
        reservation=reservation,
        spot=spot,
        attributes={name: params.get(name, usual) for name, usual in ATTRIBUTES.items()} | {"UserData": data},
        credits=params.get("CreditSpecification", {}).get("CpuCredits", usual_credits),
    )
