id: The alias.
