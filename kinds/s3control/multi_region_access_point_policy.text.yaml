region: "Any region: the calls always go to us-west-2. It cannot be changed."
details: The access point and its policy.
details.name: The access point's name.
details.policy: The policy, as JSON. It is compared by meaning.
name: The access point's name.
established: The policy that is in force.
proposed: The policy that was last asked for.
