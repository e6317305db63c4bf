ipamPoolId: The pool.
cidr: The range to add.
netmaskLength: The prefix length of a range for AWS to choose, from the source pool or from Amazon's addresses.
cidrAuthorizationContext: The proof that a public range is yours.
cidrAuthorizationContext.message: The statement that lets AWS advertise it.
cidrAuthorizationContext.signature: That statement's signature.
ipamPoolCidrId: AWS's own id for the range.
