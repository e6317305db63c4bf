replica: The tables that take part. Each must be empty when it joins, and stream both new and old images.
replica.regionName: Such a table's region.
arn: The global table's ARN.
