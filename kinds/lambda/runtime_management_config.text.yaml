qualifier: One of its published versions; by default $LATEST.
updateRuntimeOn: Auto follows Lambda's releases, FunctionUpdate waits for the function's next change, and Manual pins
  one.
runtimeVersionArn: With Manual, the runtime's version.
functionArn: The function's ARN.
