ipamPoolId: The pool.
cidr: The range to set aside.
netmaskLength: The prefix length of a range for AWS to choose. By default the pool's.
disallowedCidrs: Ranges that AWS must not choose from.
description: What it is for.
ipamPoolAllocationId: AWS's own id for the allocation.
resourceId: The resource that has the range, if any.
resourceOwner: The account that has it.
resourceType: The sort of that resource, or custom.
