networkInterfaceId: The interface. A reference names an Instance, and gives its first.
securityGroupId: The group.
