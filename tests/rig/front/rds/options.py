"""Option groups are moto's, and their options are kept here: moto has no ports, versions or defaults."""

from collections.abc import Callable

from rig.front import backend
from rig.front.call import AwsError, Call
from rig.front.hooks import around, instead

# Every option has these. Any other setting has no default.
DEFAULTS = {"SERVER_AUDIT_EVENTS": "CONNECT,QUERY", "SERVER_AUDIT_FILE_ROTATIONS": "9"}


def _options(call: Call, name: str) -> dict[str, dict]:
    if name not in backend.state(call).option_groups:
        raise AwsError("OptionGroupNotFoundFault", f"Specified OptionGroupName: {name} not found.", 404)
    return backend.extras(backend.state(call).option_groups[name])


@instead("rds", "ModifyOptionGroup")
def modify(call: Call) -> None:
    options = _options(call, call.params["OptionGroupName"])
    if not call.params.get("OptionsToInclude") and not call.params.get("OptionsToRemove"):
        raise AwsError("InvalidParameterValue", "At least one option must be added, modified, or removed.")
    for name in call.params.get("OptionsToRemove", []):
        del options[name]
    for given in call.params.get("OptionsToInclude", []):
        old = options.get(given["OptionName"], {"OptionSettings": DEFAULTS})
        settings = old["OptionSettings"] | {each["Name"]: each["Value"] for each in given.get("OptionSettings", [])}
        options[given["OptionName"]] = old | given | {"OptionSettings": settings}


def _view(option: dict) -> dict:
    return option | {
        "OptionSettings": [
            {"Name": name, "Value": "****" if "PASSWORD" in name else value, "DefaultValue": DEFAULTS.get(name)}
            for name, value in option["OptionSettings"].items()
        ],
        "VpcSecurityGroupMemberships": [
            {"VpcSecurityGroupId": id, "Status": "active"} for id in option.get("VpcSecurityGroupMemberships", [])
        ],
        "DBSecurityGroupMemberships": [
            {"DBSecurityGroupName": name} for name in option.get("DBSecurityGroupMemberships", [])
        ],
    }


@around("rds", "DescribeOptionGroups")
def describe(call: Call, proceed: Callable[[], dict]) -> dict:
    """moto describes a group only by its name."""
    if "OptionGroupName" not in call.params:
        return {"OptionGroupsList": [{"OptionGroupName": name} for name in backend.state(call).option_groups]}
    [group] = proceed()["OptionGroupsList"]
    options = [_view(option) for option in _options(call, group["OptionGroupName"]).values()]
    return {"OptionGroupsList": [group | {"Options": options}]}
