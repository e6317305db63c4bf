enabled: Whether the key can be used; by default true.
keySpec: The type of key, as the primary has it.
keyRotationEnabled: Whether the primary's material is rotated.
