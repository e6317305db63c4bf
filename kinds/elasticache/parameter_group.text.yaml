name: The group's name.
family: The engine and version, such as valkey8.
description: What the group is for.
parameter: The values to set. Any other parameter is reset to its default.
parameter.name: The parameter's name.
parameter.value: Its value.
