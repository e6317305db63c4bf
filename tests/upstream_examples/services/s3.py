INVALID = {
    "s3/*/bucketpolicy": "Its policy is public, which a new bucket blocks, and has a placeholder for the bucket",
}

OUTSIDE = {
    "s3/*/objectcopy": "It names buckets that it does not make",
}
