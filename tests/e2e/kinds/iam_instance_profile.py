from e2e.kinds import Entry, Terraform
from e2e.kinds._iam import make_role
from rig.inventory import tags_of

KIND = "InstanceProfile.iam.aws.upbound.io"


def entry(aws):
    iam = aws.client("iam")
    first, second = make_role(iam, "first"), make_role(iam, "second")

    def names():
        return [profile["InstanceProfileName"] for profile in iam.list_instance_profiles()["InstanceProfiles"]]

    def read(name):
        if name not in names():
            return None
        profile = iam.get_instance_profile(InstanceProfileName=name)["InstanceProfile"]
        role = "".join(role["RoleName"] for role in profile["Roles"])
        return {"path": profile["Path"], "role": role, "tags": tags_of(profile)}

    def empty(name):
        iam.remove_role_from_instance_profile(InstanceProfileName=name, RoleName=second)

    def remove(name):
        with aws.fail("AddRoleToInstanceProfile", times=None):
            empty(name)
            iam.delete_instance_profile(InstanceProfileName=name)

    return Entry(
        terraform=Terraform(type="aws_iam_instance_profile", named_by="name"),
        spec={"role": first, "path": "/team/"},
        read=read,
        count=lambda: len(names()),
        create="CreateInstanceProfile",
        delete="DeleteInstanceProfile",
        remove=remove,
        changes=[{"role": second}],
        drifts=[empty],
        immutable={"path": "/other/"},
    )
