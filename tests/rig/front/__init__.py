"""A strict front before moto: it checks what AWS checks, records every call, and injects faults."""

from rig.front import ec2, elbv2, iam, s3, s3control, sts
from rig.front.auth import ACCOUNT, OTHER_ACCOUNT, Key
from rig.front.call import AwsError, Call
from rig.front.control import REGION, Front

# Importing a service's module registers its hooks.
SERVICES = (ec2, elbv2, iam, s3, s3control, sts)

__all__ = ["ACCOUNT", "OTHER_ACCOUNT", "REGION", "AwsError", "Call", "Front", "Key"]
