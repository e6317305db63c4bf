keyArn: A symmetric key, by ARN. A change takes effect in one step.
