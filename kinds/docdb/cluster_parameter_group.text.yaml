family: The engine and version, such as docdb5.0.
parameter.applyMethod: When a new value takes effect, by default pending-reboot.
