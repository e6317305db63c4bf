abacStatus: The setting.
abacStatus.status: Whether attribute-based access control is on.
