"""EC2, one module for each kind."""
