"""MSK, after its API reference. Neither emulator can change a cluster, so everything is kept here."""
