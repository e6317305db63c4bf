status: Whether it is in force; by default Enabled.
tiering: The archives.
tiering.days: After how many days without use an object moves there.
tiering.accessTier: Which archive.
