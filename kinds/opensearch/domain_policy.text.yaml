domainName: The domain's name.
accessPolicies: The policy, as JSON. It is compared by meaning.
