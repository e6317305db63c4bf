INVALID = {
    "autoscaling/*/schedule": "Its start is in the past",
}
