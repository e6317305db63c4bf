from e2e.kinds import Entry, Terraform
from e2e.kinds._iam import document, inline, make_role

KIND = "RolePolicy.iam.aws.upbound.io"


def entry(aws):
    iam = aws.client("iam")
    role = make_role(iam, "worker")
    return Entry(
        terraform=Terraform(type="aws_iam_role_policy", named_by="name"),
        spec={"role": role, "policy": document("s3:GetObject")},
        read=lambda name: (policy := inline(iam, role).get(name)) and {"role": role, "policy": policy},
        count=lambda: len(inline(iam, role)),
        create="PutRolePolicy",
        delete="DeleteRolePolicy",
        remove=lambda name: iam.delete_role_policy(RoleName=role, PolicyName=name),
        changes=[{"policy": document("s3:PutObject")}],
        drifts=[lambda name: iam.put_role_policy(RoleName=role, PolicyName=name, PolicyDocument=document("s3:*"))],
        import_fields=["role"],
    )
