"""Amazon MQ's brokers and their users, after its API reference. moto applies at once what AWS holds back until a
reboot, and its ids are not AWS's, so it serves only configurations and tags."""

import base64
import copy
import re
import uuid

from rig.front import backend
from rig.front.call import AwsError, Call
from rig.front.hooks import after, before, instead

SERVICE = "mq"
HELD_BACK = ("AuthenticationStrategy", "EngineVersion", "HostInstanceType", "LdapServerMetadata", "DataReplicationMode")
DEFAULTS = {
    "AuthenticationStrategy": "simple",
    "AutoMinorVersionUpgrade": True,
    "EncryptionOptions": {"UseAwsOwnedKey": True},
    "MaintenanceWindowStartTime": {"DayOfWeek": "FRIDAY", "TimeOfDay": "03:00", "TimeZone": "UTC"},
    "SecurityGroups": ["sg-0123456789abcdef0"],
    "StorageType": "efs",
    "SubnetIds": ["subnet-0123456789abcdef0"],
}
RIGHTS = ("ConsoleAccess", "Groups")


def brokers(call: Call) -> dict[str, dict]:
    return call.front.memory["mq"].setdefault((call.account, call.region), {})


def _broker(call: Call) -> dict:
    if not (broker := brokers(call).get(call.params["BrokerId"])):
        raise AwsError("NotFoundException", "Can't find the requested broker.", 404)
    if call.write and broker["BrokerState"] != "RUNNING":
        raise AwsError("BadRequestException", f"The broker is in the state {broker['BrokerState']}.")
    return broker


def _kept(call: Call) -> dict:
    """The parameters as a reply has them: with no password, and with a version's patch level."""
    values = copy.deepcopy(call.params)
    values.get("LdapServerMetadata", {}).pop("ServiceAccountPassword", None)
    if values.get("EngineVersion", "").count(".") == 1:
        values["EngineVersion"] += ".1"
    if "Configuration" in values:
        latest = backend.state(call).describe_configuration(values["Configuration"]["Id"]).latest_revision
        values["Configuration"].setdefault("Revision", int(latest.revision))
    return values


def _user(values: dict) -> dict:
    return {"ConsoleAccess": False, "ReplicationUser": False} | {k: v for k, v in values.items() if k != "Password"}


@instead(SERVICE, "CreateBroker")
def create_broker(call: Call) -> dict:
    if any(broker["BrokerName"] == call.params["BrokerName"] for broker in brokers(call).values()):
        raise AwsError("ConflictException", "A broker with this name already exists.", 409)
    id, values = f"b-{uuid.uuid4()}", _kept(call)
    rabbit = values["EngineType"].lower() == "rabbitmq"
    if rabbit and "Audit" in values.get("Logs", {}):
        raise AwsError("BadRequestException", "Audit logging is not supported for RabbitMQ brokers.")
    arn, host = f"arn:aws:mq:{call.region}:{call.account}:broker:{values['BrokerName']}:{id}", f"{id}.mq.example"
    brokers(call)[id] = copy.deepcopy(DEFAULTS) | values
    brokers(call)[id] |= {
        "BrokerId": id,
        "BrokerArn": arn,
        "BrokerState": "CREATION_IN_PROGRESS",
        "BrokerInstances": [{"ConsoleURL": f"https://{host}", "Endpoints": [f"ssl://{host}"], "IpAddress": "10.0.0.9"}],
        "EngineType": "RabbitMQ" if rabbit else "ActiveMQ",
        "Configurations": {"Current": values.get("Configuration", {"Id": f"c-{uuid.uuid4()}", "Revision": 1})},
        "Logs": {"General": False} | ({} if rabbit else {"Audit": False}) | values.get("Logs", {}),
        "Users": {} if rabbit else {user["Username"]: _user(user) for user in values.get("Users", [])},
    }
    backend.state(call).create_tags(arn, values.get("Tags", {}))
    return {"BrokerId": id, "BrokerArn": arn}


def _summaries(broker: dict) -> list[dict]:
    users = broker["Users"].items()
    return [{"Username": name, "PendingChange": user.get("Pending", {}).get("PendingChange")} for name, user in users]


@instead(SERVICE, "DescribeBroker")
def describe_broker(call: Call) -> dict:
    broker = _broker(call)
    shown = {name: copy.deepcopy(broker.get(name)) for name in call.operation.output_shape.members}
    if broker["BrokerState"] == "DELETION_IN_PROGRESS":
        del brokers(call)[broker["BrokerId"]]
    broker["BrokerState"] = "RUNNING"
    users = [] if shown["BrokerState"] == "DELETION_IN_PROGRESS" else _summaries(broker)
    return shown | {"Users": users, "Tags": backend.state(call).list_tags(broker["BrokerArn"])}


@instead(SERVICE, "ListBrokers")
def list_brokers(call: Call) -> dict:
    members = call.operation.service_model.shape_for("BrokerSummary").members
    return {"BrokerSummaries": [{name: broker.get(name) for name in members} for broker in brokers(call).values()]}


@instead(SERVICE, "UpdateBroker")
def update_broker(call: Call) -> dict:
    broker = _broker(call)
    for name, value in _kept(call).items():
        if name == "Configuration":
            broker["Configurations"]["Pending"] = value
        elif name == "Logs":
            broker["Logs"]["Pending"] = value
        else:
            broker[f"Pending{name}" if name in HELD_BACK else name] = value
    return {"BrokerId": broker["BrokerId"]}


@instead(SERVICE, "RebootBroker")
def reboot(call: Call) -> None:
    broker = _broker(call)
    broker |= {name: broker.pop(f"Pending{name}") for name in HELD_BACK if f"Pending{name}" in broker}
    broker["Logs"] |= broker["Logs"].pop("Pending", {})
    if "Pending" in broker["Configurations"]:
        broker["Configurations"] = {"Current": broker["Configurations"]["Pending"]}
    for name, user in list(broker["Users"].items()):
        user |= user.pop("Pending", {})
        if user.pop("PendingChange", None) == "DELETE":
            del broker["Users"][name]
    broker["BrokerState"] = "REBOOT_IN_PROGRESS"


@instead(SERVICE, "DeleteBroker")
def delete_broker(call: Call) -> dict:
    _broker(call)["BrokerState"] = "DELETION_IN_PROGRESS"
    return dict(call.params)


@instead(SERVICE, "DescribeSharedResources")
def describe_shared(call: Call) -> dict:
    shares = _broker(call).get("ResourceShareArns", [])
    return {
        "SharedResources": [{"ResourceArn": arn, "Status": "AVAILABLE", "Type": "RESOURCE_SHARE"} for arn in shares]
    }


def _present(call: Call) -> dict:
    if not (user := _broker(call)["Users"].get(call.params["Username"])):
        raise AwsError("NotFoundException", "Can't find the requested user.", 404)
    return user


@instead(SERVICE, "CreateUser", "UpdateUser")
def stage_user(call: Call) -> None:
    users, name, change = _broker(call)["Users"], call.params["Username"], call.action.removesuffix("User").upper()
    if change == "CREATE" and name in users and users[name].get("Pending", {}).get("PendingChange") != "DELETE":
        raise AwsError("ConflictException", "The user already exists.", 409)
    if change == "CREATE":
        users[name] = _user({"Username": name})
    user = _present(call)
    user["ReplicationUser"] = call.params.get("ReplicationUser", user["ReplicationUser"])
    user["Pending"] = {"PendingChange": change} | user.get("Pending", {})
    user["Pending"] |= {right: call.params[right] for right in RIGHTS if right in call.params}


@instead(SERVICE, "DeleteUser")
def stage_removal(call: Call) -> None:
    _present(call)["Pending"] = {"PendingChange": "DELETE"}


@instead(SERVICE, "DescribeUser")
def describe_user(call: Call) -> dict:
    return _present(call) | call.params


@instead(SERVICE, "ListUsers")
def list_users(call: Call) -> dict:
    return {"Users": _summaries(_broker(call))}


@before(SERVICE, "UpdateConfiguration")
def sanitise(call: Call) -> None:
    """AWS drops comments, and elements that its schema lacks, such as a broker's own transport connectors."""
    data = base64.b64decode(call.params["Data"]).decode()
    call.params["Data"] = base64.b64encode(re.sub(r"<!--.*?-->|<transportConnectors/>", "", data).encode()).decode()


@after(SERVICE, "ListConfigurations")
def show_tags(call: Call, result: dict) -> None:
    for configuration in result["Configurations"]:
        configuration["Tags"] = backend.state(call).list_tags(configuration["Arn"])


@instead(SERVICE, "DeleteConfiguration")
def delete_configuration(call: Call) -> dict:
    id = call.params["ConfigurationId"]
    if any(id == used["Id"] for broker in brokers(call).values() for used in broker["Configurations"].values()):
        raise AwsError("ConflictException", "The configuration is in use.", 409)
    if not backend.state(call).configs.pop(id, None):
        raise AwsError("NotFoundException", "Can't find the requested configuration.", 404)
    return dict(call.params)
