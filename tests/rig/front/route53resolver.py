"""Route 53 Resolver's endpoints, rules and query logs, after its API reference."""

import secrets

from rig.front import backend
from rig.front.call import AwsError, Call
from rig.front.hooks import after, around, before, instead

SERVICE = "route53resolver"
ENDPOINT_DEFAULTS = {
    "Protocols": ["Do53"],
    "ResolverEndpointType": "IPV4",
    "RniEnhancedMetricsEnabled": False,
    "TargetNameServerMetricsEnabled": False,
}


def _missing(what: str) -> AwsError:
    return AwsError("ResourceNotFoundException", f"{what} does not exist.")


@around(SERVICE, "CreateResolverEndpoint", "CreateResolverRule")
def answer_a_repeat(call: Call, proceed) -> dict:
    """The model does not mark CreatorRequestId as a token, and the reference says that it is one."""
    made, key = backend.extras(backend.state(call)), (call.action, call.params["CreatorRequestId"])
    if key not in made:
        made[key] = proceed()
    return made[key]


@before(SERVICE, "CreateResolverEndpoint", "CreateResolverRule", "AssociateResolverRule")
def name_the_nameless(call: Call) -> None:
    """moto sorts by name."""
    call.params.setdefault("Name", "")


def _endpoint(call: Call, id: str | None = None):
    if not (found := backend.state(call).resolver_endpoints.get(id or call.params["ResolverEndpointId"])):
        raise _missing("The endpoint")
    return found


def _settings(call: Call, id: str) -> dict:
    return backend.extras(_endpoint(call, id)).setdefault("settings", dict(ENDPOINT_DEFAULTS))


@instead(SERVICE, "UpdateResolverEndpoint")
def update_endpoint(call: Call) -> dict:
    endpoint = _endpoint(call)
    endpoint.name = call.params.get("Name", endpoint.name)
    return {"ResolverEndpoint": endpoint.description()}


@after(SERVICE, "CreateResolverEndpoint", "UpdateResolverEndpoint", "AssociateResolverEndpointIpAddress")
def keep_settings(call: Call, result: dict) -> None:
    endpoint = _endpoint(call, result["ResolverEndpoint"]["Id"])
    _settings(call, endpoint.id).update({name: call.params[name] for name in ENDPOINT_DEFAULTS if name in call.params})
    given = [
        *call.params.get("IpAddresses", []),
        *call.params.get("UpdateIpAddresses", []),
        call.params.get("IpAddress", {}),
    ]
    for address in given:
        if "Ipv6" in address:
            backend.extras(endpoint)[address.get("IpId") or address.get("Ip")] = address["Ipv6"]


@after(SERVICE, "GetResolverEndpoint", "ListResolverEndpoints")
def show_settings(call: Call, result: dict) -> None:
    for endpoint in result["ResolverEndpoints"] if "ResolverEndpoints" in result else [result["ResolverEndpoint"]]:
        endpoint |= _settings(call, endpoint["Id"])


@after(SERVICE, "ListResolverEndpointIpAddresses")
def show_ipv6(call: Call, result: dict) -> None:
    kept = backend.extras(_endpoint(call))
    for address in result["IpAddresses"]:
        address["Ipv6"] = kept.get(address["IpId"]) or kept.get(address["Ip"])


@before(SERVICE, "DisassociateResolverEndpointIpAddress")
def keep_two_addresses(call: Call) -> None:
    if _endpoint(call).ip_address_count <= 2:
        raise AwsError("InvalidRequestException", "A resolver endpoint needs to have at least 2 IP addresses.")


def _targets(given: list[dict]) -> list[dict]:
    return [{"Port": 53, "Protocol": "Do53"} | target for target in given]


@around(SERVICE, "CreateResolverRule")
def keep_targets(call: Call, proceed) -> dict:
    """moto takes no IPv6 target, and adds a dot to a name that has one."""
    targets, call.params["DomainName"] = call.params.pop("TargetIps", []), call.params["DomainName"].removesuffix(".")
    result = proceed()
    backend.state(call).resolver_rules[result["ResolverRule"]["Id"]].target_ips = _targets(targets)
    return result


@instead(SERVICE, "UpdateResolverRule")
def update_rule(call: Call) -> dict:
    if not (rule := backend.state(call).resolver_rules.get(call.params["ResolverRuleId"])):
        raise _missing("The rule")
    backend.fake.constraints.check(call)
    given = call.params["Config"]
    rule.name = given.get("Name", rule.name)
    rule.resolver_endpoint_id = given.get("ResolverEndpointId", rule.resolver_endpoint_id)
    rule.target_ips = _targets(given.get("TargetIps", rule.target_ips))
    return {"ResolverRule": rule.description()}


@after(SERVICE, "CreateResolverQueryLogConfig")
def rename_log(call: Call, result: dict) -> None:
    """AWS's ids start otherwise than moto's."""
    state = backend.state(call)
    log = state.resolver_query_log_configs.pop(result["ResolverQueryLogConfig"]["Id"])
    log.id = f"rqlc-{secrets.token_hex(8)}"
    state.resolver_query_log_configs[log.id] = log
    state.tagger.tag_resource(log.arn, call.params.get("Tags", []))
    result["ResolverQueryLogConfig"] = log.description()


@after(SERVICE, "AssociateResolverQueryLogConfig")
def rename_association(call: Call, result: dict) -> None:
    every = backend.state(call).resolver_query_log_config_associations
    association = every.pop(result["ResolverQueryLogConfigAssociation"]["Id"])
    association.id = f"rqlca-{secrets.token_hex(8)}"
    every[association.id] = association
    result["ResolverQueryLogConfigAssociation"] = association.description()


@instead(SERVICE, "ListResolverQueryLogConfigAssociations")
def list_associations(call: Call) -> dict:
    """moto sorts them by a name that they lack."""
    every = backend.state(call).resolver_query_log_config_associations.values()
    return {"ResolverQueryLogConfigAssociations": [each.description() for each in every]}


@instead(SERVICE, "DisassociateResolverQueryLogConfig")
def disassociate_log(call: Call) -> dict:
    state, log = backend.state(call), call.params["ResolverQueryLogConfigId"]
    for id, each in state.resolver_query_log_config_associations.items():
        if (each.resolver_query_log_config_id, each.resource_id) == (log, call.params["ResourceId"]):
            state.resolver_query_log_configs[log].association_count -= 1
            return {
                "ResolverQueryLogConfigAssociation": state.resolver_query_log_config_associations.pop(id).description()
            }
    raise _missing("The association")


@instead(SERVICE, "DeleteResolverQueryLogConfig")
def delete_log(call: Call) -> dict:
    every = backend.state(call).resolver_query_log_configs
    if not (log := every.get(call.params["ResolverQueryLogConfigId"])):
        raise _missing("The configuration")
    if log.association_count:
        raise AwsError("InvalidRequestException", "The configuration is associated with a VPC.")
    return {"ResolverQueryLogConfig": every.pop(log.id).description()}


@instead(SERVICE, "TagResource", "UntagResource", "ListTagsForResource")
def tag(call: Call) -> dict:
    """moto tags only endpoints and rules."""
    state, arn = backend.state(call), call.params["ResourceArn"]
    if arn.rpartition("/")[2] not in state.resolver_endpoints | state.resolver_rules | state.resolver_query_log_configs:
        raise _missing(arn)
    state.tagger.tag_resource(arn, call.params.get("Tags", []))
    state.tagger.untag_resource_using_names(arn, call.params.get("TagKeys", []))
    return {} if call.write else state.tagger.list_tags_for_resource(arn)
