"""Users and their groups."""

from rig.front.call import AwsError, Call
from rig.front.hooks import instead
from rig.front.named import Table

USERS = Table(
    "elasticache", "user", "User", "UserId", "UserNotFound", "UserAlreadyExists", "InvalidUserState", "active"
)
GROUPS = Table(
    "elasticache", "usergroup", "UserGroup", "UserGroupId", "UserGroupNotFound", "UserGroupAlreadyExists",
    "InvalidUserGroupState", "active",
)  # fmt: skip


def _access(text: str) -> str:
    """The engine lists keys before commands, and says that it starts from no commands."""
    commands = [rule for rule in text.split() if rule[0] in "+-"]
    start = [] if commands[:1] in (["+@all"], ["-@all"]) else ["-@all"]
    return " ".join([rule for rule in text.split() if rule not in commands] + start + commands)


def _user(call: Call) -> dict:
    values, mode = dict(call.params), call.params.get("AuthenticationMode", {})
    passwords = values.get("Passwords", []) + mode.get("Passwords", [])
    type = mode.get("Type") or ("no-password-required" if values.get("NoPasswordRequired") else "password")
    if call.action == "CreateUser" or values.keys() & {"Passwords", "AuthenticationMode", "NoPasswordRequired"}:
        if (type == "password") != bool(passwords) or len(passwords) > 2:
            raise AwsError("InvalidParameterCombination", "Only a user of the type password has one or two passwords.")
        if short := [word for word in passwords if len(word) < 16]:
            raise AwsError("InvalidParameterValue", f"The password {short[0]} is too short.")
        values["Authentication"] = {"Type": type.removesuffix("-required"), "PasswordCount": len(passwords) or None}
        values["Passwords"] = passwords
    if "AccessString" in values:
        values["AccessString"] = _access(values["AccessString"])
    return values | ({"Engine": values["Engine"].lower()} if "Engine" in values else {})


@instead("elasticache", "CreateUser")
def create_user(call: Call) -> dict:
    return USERS.reply(call, USERS.add(call, _user(call)))


@instead("elasticache", "ModifyUser")
def modify_user(call: Call) -> None:
    USERS.change(call, _user(call))


@instead("elasticache", "DescribeUsers")
def describe_users(call: Call) -> dict:
    return {"Users": USERS.describe(call)}


def _group(call: Call, engine: str, ids: list[str]) -> dict:
    names = [USERS.get(call, id).values["UserName"] for id in ids]
    if len(set(names)) < len(names):
        raise AwsError("DuplicateUserName", "Two users of the group have one name.")
    if engine.lower() == "redis" and "default" not in names:
        raise AwsError("DefaultUserRequired", "The group needs a user with the name default.")
    return {"Engine": engine.lower(), "UserIds": ids}


@instead("elasticache", "CreateUserGroup")
def create_group(call: Call) -> dict:
    return GROUPS.reply(call, GROUPS.add(call, _group(call, call.params["Engine"], call.params.get("UserIds", []))))


@instead("elasticache", "ModifyUserGroup")
def modify_group(call: Call) -> None:
    values = GROUPS.get(call).values | call.params
    ids = [id for id in values["UserIds"] if id not in values.get("UserIdsToRemove", [])]
    GROUPS.change(call, _group(call, values["Engine"], ids + values.get("UserIdsToAdd", [])))


@instead("elasticache", "DescribeUserGroups")
def describe_groups(call: Call) -> dict:
    return {"UserGroups": GROUPS.describe(call)}


instead("elasticache", "DeleteUser")(USERS.delete)
instead("elasticache", "DeleteUserGroup")(GROUPS.delete)
