from e2e.kinds import Entry, Terraform
from e2e.kinds._iam import LAMBDA, READ_ONLY
from rig.inventory import tags_of

KIND = "User.iam.aws.upbound.io"


def entry(aws):
    iam = aws.client("iam")

    def names():
        return [user["UserName"] for user in iam.list_users()["Users"]]

    def read(name):
        if name not in names():
            return None
        user = iam.get_user(UserName=name)["User"]
        boundary = user.get("PermissionsBoundary", {}).get("PermissionsBoundaryArn", "")
        return {"path": user["Path"], "permissionsBoundary": boundary, "tags": tags_of(user)}

    return Entry(
        terraform=Terraform(type="aws_iam_user", named_by="name"),
        spec={"path": "/team/", "permissionsBoundary": READ_ONLY},
        read=read,
        count=lambda: len(names()),
        create="CreateUser",
        delete="DeleteUser",
        remove=lambda name: iam.delete_user(UserName=name),
        changes=[{"path": "/robots/", "permissionsBoundary": ""}, {"permissionsBoundary": LAMBDA}],
        drifts=[lambda name: iam.delete_user_permissions_boundary(UserName=name)],
    )
