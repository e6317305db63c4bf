functionName: The function's name or ARN.
qualifier: One of its aliases or versions; by default the function itself.
