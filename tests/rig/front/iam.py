"""IAM's managed policies."""

import json
from urllib.parse import quote

from moto.iam.models import AWSManagedPolicy

from rig.front import backend, lag
from rig.front.call import AwsError, Call
from rig.front.hooks import after, before

# A few stand for AWS's own policies, all of which moto would be slow to load. Each has its path.
AWS_MANAGED = {"ReadOnlyAccess": "/", "AWSLambdaBasicExecutionRole": "/service-role/"}
STAND_IN = json.dumps(
    {"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Action": "s3:Get*", "Resource": "*"}]}
)

lag.creates("iam", "CreatePolicy", "result.Policy.Arn", "NoSuchEntity", status=404)


@before("iam", "*Polic*")
def provide_aws_policies(call: Call) -> None:
    for name, path in AWS_MANAGED.items():
        policy = AWSManagedPolicy(name, call.account, call.region, path=path, document=STAND_IN)
        backend.state(call).managed_policies.setdefault(policy.arn, policy)


@before("iam", "CreatePolicyVersion", "DeletePolicyVersion", "DeletePolicy", "TagPolicy", "UntagPolicy")
def protect_aws_policies(call: Call) -> None:
    if ":iam::aws:policy/" in call.params["PolicyArn"]:
        raise AwsError("AccessDenied", "A policy outside your own account cannot be changed.", 403)


@before("iam", "CreatePolicy")
def refuse_taken_name(call: Call) -> None:
    """A name is taken whatever its case or path."""
    name = call.params["PolicyName"]
    for policy in backend.state(call).managed_policies.values():
        if policy.name.lower() == name.lower() and not isinstance(policy, AWSManagedPolicy):
            raise AwsError("EntityAlreadyExists", f"A policy called {name} already exists.", 409)


@before("iam", "DeletePolicy")
def refuse_in_use(call: Call) -> None:
    policy = backend.state(call).managed_policies.get(call.params["PolicyArn"])
    if policy is None:
        raise AwsError("NoSuchEntity", f"Policy {call.params['PolicyArn']} was not found.", 404)
    if policy.attachment_count:
        raise AwsError("DeleteConflict", "Cannot delete a policy attached to entities.", 409)
    if len(policy.versions) > 1:
        raise AwsError("DeleteConflict", "This policy has more than one version.", 409)


@after("iam", "GetPolicyVersion")
def encode_document(call: Call, result: dict) -> None:
    version = backend.state(call).get_policy_version(call.params["PolicyArn"], call.params["VersionId"])
    result["PolicyVersion"]["Document"] = quote(version.document, safe="")
