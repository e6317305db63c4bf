key: The property of a patch, such as CLASSIFICATION.
values: The values that count.
