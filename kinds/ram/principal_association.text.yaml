principal: An account's id, a service's principal, or the ARN of an organization, one of its units, a role or a user.
