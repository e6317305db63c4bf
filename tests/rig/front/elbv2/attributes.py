"""Attributes. A resource has, and takes, only those of its type."""

from rig.front.call import Call
from rig.front.elbv2 import store
from rig.front.hooks import instead


def _logs(name: str) -> dict[str, str]:
    return {f"{name}.s3.enabled": "false", f"{name}.s3.bucket": "", f"{name}.s3.prefix": ""}


_BALANCER = {"deletion_protection.enabled": "false", "load_balancing.cross_zone.enabled": "false"}
_ZONAL = _BALANCER | _logs("access_logs") | {"zonal_shift.config.enabled": "false"}
OF_BALANCER = {
    "gateway": _BALANCER,
    "network": {
        **_ZONAL,
        "dns_record.client_routing_policy": "any_availability_zone",
        "secondary_ips.auto_assigned.per_subnet": "0",
    },
    "application": {
        **_ZONAL,
        **_logs("connection_logs"),
        **_logs("health_check_logs"),
        "load_balancing.cross_zone.enabled": "true",
        "idle_timeout.timeout_seconds": "60",
        "client_keep_alive.seconds": "3600",
        "routing.http.desync_mitigation_mode": "defensive",
        "routing.http.drop_invalid_header_fields.enabled": "false",
        "routing.http.preserve_host_header.enabled": "false",
        "routing.http.x_amzn_tls_version_and_cipher_suite.enabled": "false",
        "routing.http.xff_client_port.enabled": "false",
        "routing.http.xff_header_processing.mode": "append",
        "routing.http2.enabled": "true",
        "waf.fail_open.enabled": "false",
    },
}

_GROUP = {"deregistration_delay.timeout_seconds": "300", "stickiness.enabled": "false"}
_ZONAL_GROUP = _GROUP | {
    "load_balancing.cross_zone.enabled": "use_load_balancer_configuration",
    "target_group_health.dns_failover.minimum_healthy_targets.count": "1",
    "target_group_health.dns_failover.minimum_healthy_targets.percentage": "off",
    "target_group_health.unhealthy_state_routing.minimum_healthy_targets.count": "1",
    "target_group_health.unhealthy_state_routing.minimum_healthy_targets.percentage": "off",
}
OF_GROUP = {
    "lambda": {"lambda.multi_value_headers.enabled": "false"},
    "gateway": {
        **_GROUP,
        "stickiness.type": "source_ip_dest_ip_proto",
        "target_failover.on_deregistration": "no_rebalance",
        "target_failover.on_unhealthy": "no_rebalance",
    },
    "network": {
        **_ZONAL_GROUP,
        "stickiness.type": "source_ip",
        "deregistration_delay.connection_termination.enabled": "false",
        "preserve_client_ip.enabled": "false",
        "proxy_protocol_v2.enabled": "false",
        "target_health_state.unhealthy.connection_termination.enabled": "true",
        "target_health_state.unhealthy.draining_interval_seconds": "0",
    },
    "application": {
        **_ZONAL_GROUP,
        "stickiness.type": "lb_cookie",
        "stickiness.lb_cookie.duration_seconds": "86400",
        "stickiness.app_cookie.cookie_name": "",
        "stickiness.app_cookie.duration_seconds": "86400",
        "load_balancing.algorithm.type": "round_robin",
        "load_balancing.algorithm.anomaly_mitigation": "off",
        "slow_start.duration_seconds": "0",
    },
}


def of_listener(call: Call, protocol: str) -> dict[str, str]:
    """The keys of HTTP's headers are taken from the model's text."""
    model = call.operation.service_model.shape_for("ListenerAttribute").members["Key"].documentation
    keys = [part.partition("</code>")[0].strip() for part in model.split("<code>")]
    start = {"HTTP": "routing.http.response.", "HTTPS": "routing.http."}.get(protocol)
    if start:
        return {key: "true" if key.endswith(".enabled") else "" for key in keys if key.startswith(start)}
    return {"tcp.idle_timeout.seconds": "350"} if protocol in ("TCP", "TCP_UDP", "GENEVE") else {}


def _subject(call: Call) -> store.Resource:
    return store.get(call, next(type for type, noun in store.NOUNS.items() if noun in call.action))


@instead("elbv2", *(f"Describe{noun}Attributes" for noun in store.NOUNS.values()))
def describe(call: Call) -> dict:
    return {"Attributes": store.pairs(_subject(call).attributes)}


@instead("elbv2", *(f"Modify{noun}Attributes" for noun in store.NOUNS.values()))
def modify(call: Call) -> dict:
    subject = _subject(call)
    given = {pair["Key"]: pair.get("Value", "") for pair in call.params["Attributes"]}
    new = subject.attributes | given
    for key in given.keys() - subject.attributes.keys():
        raise store.invalid(f"Attribute key '{key}' is not supported on a resource of this type")
    if subject.item.get("Type") == "application" and new["load_balancing.cross_zone.enabled"] != "true":
        raise store.misconfigured("Cross-zone load balancing cannot be turned off for this type")
    for log in ("access_logs", "connection_logs", "health_check_logs"):
        if new.get(f"{log}.s3.enabled") == "true" and not new[f"{log}.s3.bucket"]:
            raise store.invalid(f"The value of '{log}.s3.bucket' cannot be empty")
    if new.get("stickiness.type") == "app_cookie" and not new["stickiness.app_cookie.cookie_name"]:
        raise store.invalid("An application cookie needs a name")
    if new.get("target_failover.on_deregistration") != new.get("target_failover.on_unhealthy"):
        raise store.invalid("The two target_failover attributes must have one value")
    subject.attributes = new
    return describe(call)
