"""Namespaces and services, after Cloud Map's API reference."""

from rig.front import backend
from rig.front.call import AwsError, Call
from rig.front.hooks import after, before


@before("servicediscovery", "CreateHttpNamespace", "CreatePublicDnsNamespace")
def refuse_namesake(call: Call) -> None:
    if any(each.name == call.params["Name"] for each in backend.state(call).namespaces.values()):
        raise AwsError("NamespaceAlreadyExists", "The namespace that you are trying to create already exists.")


@after("servicediscovery", "ListNamespaces")
def show_owner(call: Call, result: dict) -> None:
    """A test makes a namespace look shared by giving it another owner."""
    for each in result["Namespaces"]:
        each["ResourceOwner"] = call.front.memory["servicediscovery"].get(each["Id"], call.account)


@before("servicediscovery", "DeleteNamespace")
def refuse_with_services(call: Call) -> None:
    if any(each.namespace_id == call.params["Id"] for each in backend.state(call).services.values()):
        raise AwsError("ResourceInUse", "Namespace has associated services.")


@before("servicediscovery", "CreateService")
def place_service(call: Call) -> None:
    state, params = backend.state(call), call.params
    namespace = params.setdefault("NamespaceId", params.get("DnsConfig", {}).get("NamespaceId"))
    if namespace not in state.namespaces:
        raise AwsError("NamespaceNotFound", f"{namespace} was not found.")
    if any((each.namespace_id, each.name) == (namespace, params["Name"]) for each in state.services.values()):
        raise AwsError("ServiceAlreadyExists", "Service already exists.")


@after("servicediscovery", "CreateService")
def fill_service(call: Call, result: dict) -> None:
    service = backend.state(call).services[result["Service"]["Id"]]
    service.service_type = service.service_type or ("DNS_HTTP" if service.dns_config else "HTTP")
    if service.dns_config:
        service.dns_config.setdefault("RoutingPolicy", "MULTIVALUE")
    if "HealthCheckCustomConfig" in call.params:
        service.health_check_custom_config = {"FailureThreshold": 1}


@after("servicediscovery", "UpdateService")
def drop_omitted_check(call: Call, _: dict) -> None:
    backend.state(call).services[call.params["Id"]].health_check_config = call.params["Service"].get(
        "HealthCheckConfig"
    )


@before("servicediscovery", "DeleteService")
def refuse_with_instances(call: Call) -> None:
    service = backend.state(call).services.get(call.params["Id"])
    if service and service.instances:
        raise AwsError("ResourceInUse", "Service contains registered instances.")
