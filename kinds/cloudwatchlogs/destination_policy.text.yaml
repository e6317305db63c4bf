accessPolicy: The policy, as JSON. It is compared by meaning.
forceUpdate: Confirms that the senders are ready for a policy that names an organization in place of accounts.
