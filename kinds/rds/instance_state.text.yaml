identifier: The instance's identifier.
state: Whether it runs. AWS starts a stopped instance after seven days, and trimtab then stops it again.
