from e2e.kinds import Entry, Terraform
from e2e.kinds._iam import document, policy_life
from rig.front import ACCOUNT

KIND = "Policy.iam.aws.upbound.io"


def entry(aws):
    return Entry(
        terraform=Terraform(type="aws_iam_policy", named_by="name"),
        spec={"policy": document("s3:GetObject"), "path": "/team/", "description": "Reads reports"},
        **policy_life(aws.client("iam"), "policy", lambda name: f"arn:aws:iam::{ACCOUNT}:policy/team/{name}"),
    )
