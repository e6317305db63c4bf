"""What the entries of IAM's kinds share."""

import json
from collections.abc import Callable

from e2e.kinds import Entry, Terraform
from rig.inventory import tags_of

READ_ONLY = "arn:aws:iam::aws:policy/ReadOnlyAccess"
LAMBDA = "arn:aws:iam::aws:policy/service-role/AWSLambdaBasicExecutionRole"


def document(*actions: str) -> str:
    statement = {"Effect": "Allow", "Action": list(actions), "Resource": "arn:aws:s3:::a+b/50% off/*"}
    return json.dumps({"Version": "2012-10-17", "Statement": [statement]})


def trust(service: str = "ec2") -> str:
    statement = {"Effect": "Allow", "Principal": {"Service": f"{service}.amazonaws.com"}, "Action": "sts:AssumeRole"}
    return json.dumps({"Version": "2012-10-17", "Statement": [statement]})


def make_role(iam, name: str) -> str:
    return iam.create_role(RoleName=name, AssumeRolePolicyDocument=trust())["Role"]["RoleName"]


def attached(iam, name: str, holder: str = "role") -> list[str]:
    reply = getattr(iam, f"list_attached_{holder}_policies")(**{f"{holder.title()}Name": name})
    return sorted(policy["PolicyArn"] for policy in reply["AttachedPolicies"])


def inline(iam, role: str) -> dict[str, str]:
    names = sorted(iam.list_role_policies(RoleName=role)["PolicyNames"])
    return {name: json.dumps(iam.get_role_policy(RoleName=role, PolicyName=name)["PolicyDocument"]) for name in names}


def keys_of(iam, user: str) -> dict[str, str]:
    """The status of each, by id."""
    return {key["AccessKeyId"]: key["Status"] for key in iam.list_access_keys(UserName=user)["AccessKeyMetadata"]}


def attachment_entry(iam, holder: str, name: str) -> Entry:
    """`holder` is "role" or "user", and `name` is one that exists."""

    def read(external):
        arn = external.partition("/")[2]
        return {holder: name, "policyArn": arn} if arn in attached(iam, name, holder) else None

    def remove(external):
        getattr(iam, f"detach_{holder}_policy")(**{f"{holder.title()}Name": name}, PolicyArn=external.partition("/")[2])

    return Entry(
        terraform=Terraform(type=f"aws_iam_{holder}_policy_attachment"),
        spec={holder: name, "policyArn": READ_ONLY},
        read=read,
        count=lambda: len(attached(iam, name, holder)),
        create=f"Attach{holder.title()}Policy",
        delete=f"Detach{holder.title()}Policy",
        remove=remove,
        immutable={"policyArn": LAMBDA},
        replaced=True,
    )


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
