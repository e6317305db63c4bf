"""What ties Route 53 to VPCs and log groups: authorisations, associations, resolver configurations and query logs."""

from moto.ec2.models import ec2_backends

from rig.front import backend, route53
from rig.front.call import AwsError, Call
from rig.front.hooks import after, before, instead


def _authorised(call: Call) -> list[dict]:
    return backend.extras(route53.hosted_zone(call)).setdefault("authorised", [])


@instead("route53", "CreateVPCAssociationAuthorization")
def authorise(call: Call) -> dict:
    if call.params["VPC"].keys() != {"VPCId", "VPCRegion"}:
        raise AwsError("InvalidInput", "A VPC needs its id and its region.")
    if call.params["VPC"] not in _authorised(call):
        _authorised(call).append(call.params["VPC"])
    return dict(call.params)


@instead("route53", "ListVPCAssociationAuthorizations")
def list_authorised(call: Call) -> dict:
    return {"HostedZoneId": route53.hosted_zone(call).id, "VPCs": list(_authorised(call))}


@instead("route53", "DeleteVPCAssociationAuthorization")
def revoke(call: Call) -> None:
    if call.params["VPC"] not in _authorised(call):
        raise AwsError("VPCAssociationAuthorizationNotFound", "The VPC is not authorised.", 404)
    _authorised(call).remove(call.params["VPC"])


@before("route53", "ListHostedZonesByVPC")
def check_owner(call: Call) -> None:
    id, region = call.params["VPCId"], call.params["VPCRegion"]
    if id not in ec2_backends[call.account][region].vpcs:
        raise AwsError("AccessDenied", f"The VPC {id} in region {region} is not owned by you.", 403)


@before("route53", "AssociateVPCWithHostedZone")
def check_region(call: Call) -> None:
    vpc = call.params["VPC"]
    elsewhere = [ec2 for region, ec2 in ec2_backends[call.account].items() if region != vpc["VPCRegion"]]
    if any(vpc["VPCId"] in ec2.vpcs for ec2 in elsewhere):
        raise AwsError("InvalidVPCId", "The VPC is not in that region.")


@after("route53", "AssociateVPCWithHostedZone", "DisassociateVPCFromHostedZone")
def name_the_change(call: Call, result: dict) -> None:
    result |= route53.new_change(call)


@before("route53", "CreateQueryLoggingConfig")
def spell_log_group(call: Call) -> None:
    """moto takes the ARN only with its final ":*"."""
    call.params["CloudWatchLogsLogGroupArn"] = call.params["CloudWatchLogsLogGroupArn"].removesuffix(":*") + ":*"


def _configurations(call: Call) -> dict[str, dict]:
    """By VPC. Only those that have been set are listed."""
    kept = call.front.memory["resolver"].setdefault((call.account, call.region), {})
    for id in kept.keys() - ec2_backends[call.account][call.region].vpcs.keys():
        del kept[id]
    return kept


@instead("route53resolver", "UpdateResolverConfig")
def configure_resolver(call: Call) -> dict:
    id, flag = call.params["ResourceId"], call.params["AutodefinedReverseFlag"]
    if id not in ec2_backends[call.account][call.region].vpcs:
        raise AwsError("ResourceNotFoundException", f"The VPC {id} does not exist.")
    _configurations(call)[id] = {
        "Id": id.replace("vpc-", "rslvr-rc-"),
        "ResourceId": id,
        "OwnerId": call.account,
        "AutodefinedReverse": f"{flag}D" if flag.endswith("ABLE") else flag,
    }
    return {"ResolverConfig": _configurations(call)[id]}


@instead("route53resolver", "ListResolverConfigs")
def list_configurations(call: Call) -> dict:
    return {"ResolverConfigs": list(_configurations(call).values())}
