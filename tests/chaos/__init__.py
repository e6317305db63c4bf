"""`make chaos`: users at work, everything failing at random, and then an audit of AWS."""
