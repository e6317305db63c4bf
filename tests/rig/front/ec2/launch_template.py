"""Launch templates. moto mixes a template's own tags into its data, and never shows tags that are added later."""

import base64
import copy
import re

from moto.ec2.utils import parse_user_data

from rig.front import backend, lag
from rig.front.call import AwsError, Call
from rig.front.ec2.kinds import Kind
from rig.front.hooks import after, before

CREATES = ("CreateLaunchTemplate", "CreateLaunchTemplateVersion")

TEMPLATE = Kind(
    "LaunchTemplate",
    "lt",
    "InvalidLaunchTemplateId.NotFound",
    models=lambda ec2: ec2.launch_templates,
    view=lambda template: {
        "LaunchTemplateId": template.id,
        "LaunchTemplateName": template.name,
        "DefaultVersionNumber": template.default_version_number,
        "LatestVersionNumber": template.latest_version_number,
    },
    filters={"launch-template-name": "LaunchTemplateName"},
    selectors={"LaunchTemplateIds": "LaunchTemplateId", "LaunchTemplateNames": "LaunchTemplateName"},
)
lag.creates("ec2", "CreateLaunchTemplate", "result.LaunchTemplate.LaunchTemplateId", TEMPLATE.not_found)


@before("ec2", "CreateLaunchTemplateVersion", "ModifyLaunchTemplate", "DeleteLaunchTemplate")
def check_id(call: Call) -> None:
    if "LaunchTemplateId" in call.params:
        TEMPLATE.get(call, call.params["LaunchTemplateId"])


@before("ec2", *CREATES)
def check_data(call: Call) -> None:
    data = call.params["LaunchTemplateData"]
    if not re.fullmatch(r"[a-zA-Z0-9().\-/_]{3,128}", call.params.get("LaunchTemplateName", "any")):
        raise AwsError("InvalidLaunchTemplateName.MalformedException", "The launch template name is not valid.")
    if "InstanceType" in data and "InstanceRequirements" in data:
        raise AwsError("InvalidParameterCombination", "Give either InstanceType or InstanceRequirements.")
    if any(0 in (disk.get("Ebs", {}).get(n) for n in ("Iops", "VolumeSize")) for disk in _disks(data)):
        raise AwsError("InvalidParameterValue", "A disk's size and IOPS must be above 0.")
    try:
        base64.b64decode(data.get("UserData", ""), validate=True)
    except ValueError:
        raise AwsError("InvalidUserData.Malformed", "Invalid BASE64 encoding of user data.") from None


def _disks(data: dict) -> list[dict]:
    return data.get("BlockDeviceMappings", [])


@after("ec2", *CREATES)
def keep_data_as_sent(call: Call, result: dict) -> None:
    made = result.get("LaunchTemplate") or result["LaunchTemplateVersion"]
    data = copy.deepcopy(call.params["LaunchTemplateData"])
    if user_data := data.pop("UserData", None):
        data["UserData"] = parse_user_data(user_data)
    spot = data.get("InstanceMarketOptions", {}).get("SpotOptions", {})
    if "MaxPrice" in spot:
        spot["MaxPrice"] = f"{float(spot['MaxPrice']):.6f}"
    backend.state(call).launch_templates[made["LaunchTemplateId"]].latest_version().data = data
