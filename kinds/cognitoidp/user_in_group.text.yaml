groupName: The group's name.
username: The user's name.
