name: The group's name.
description: What it is for.
precedence: Of a user's groups, the one with the lowest number gives the preferred role.
roleArn: The role that its members' tokens name. It can be changed, and only a new group can be without it.
