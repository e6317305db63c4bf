description: What it is for.
