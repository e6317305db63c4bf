key: What to pick by, such as InstanceIds or tag:Name.
values: The values that count.
