"""RDS. moto keeps the groups; instances and clusters never reach it."""
