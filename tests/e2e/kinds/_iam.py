"""What the entries of the two Policy kinds share."""

import json
from collections.abc import Callable

from rig.inventory import tags_of


def document(*actions: str) -> str:
    statement = {"Effect": "Allow", "Action": list(actions), "Resource": "arn:aws:s3:::a+b/50% off/*"}
    return json.dumps({"Version": "2012-10-17", "Statement": [statement]})


def own_policies(iam) -> list[dict]:
    return iam.list_policies(Scope="Local")["Policies"]


def document_of(iam, arn: str) -> str:
    version = iam.get_policy(PolicyArn=arn)["Policy"]["DefaultVersionId"]
    return json.dumps(iam.get_policy_version(PolicyArn=arn, VersionId=version)["PolicyVersion"]["Document"])


def policy_life(iam, field: str, arn_of: Callable[[str], str]) -> dict:
    """All of an Entry but its spec. `field` holds the document."""

    def read(name):
        if arn_of(name) not in [policy["Arn"] for policy in own_policies(iam)]:
            return None
        policy = iam.get_policy(PolicyArn=arn_of(name))["Policy"]
        found = {"name": policy["PolicyName"], "path": policy["Path"], "description": policy.get("Description")}
        return found | {field: document_of(iam, policy["Arn"]), "tags": tags_of(policy)}

    def remove(name):
        for version in iam.list_policy_versions(PolicyArn=arn_of(name))["Versions"]:
            if not version["IsDefaultVersion"]:
                iam.delete_policy_version(PolicyArn=arn_of(name), VersionId=version["VersionId"])
        iam.delete_policy(PolicyArn=arn_of(name))

    def widen(name):
        iam.create_policy_version(PolicyArn=arn_of(name), PolicyDocument=document("s3:*"), SetAsDefault=True)

    return {
        "read": read,
        "count": lambda: len(own_policies(iam)),
        "create": "CreatePolicy",
        "delete": "DeletePolicy",
        "remove": remove,
        "changes": [{field: document("s3:GetObject", "s3:PutObject")}],
        "drifts": [widen, lambda name: iam.untag_policy(PolicyArn=arn_of(name), TagKeys=["team"])],
        "immutable": {"description": "Writes reports"},
    }
