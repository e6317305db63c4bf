from recordings.sources import Source, listed

SOURCES = [
    Source(
        "Function.lambda",
        "lambda",
        "GetFunction",
        "",
        "[Configuration.FunctionName, Configuration.FunctionArn]",
        {"ListFunctions": listed("Functions", "Configuration")},
        "Configuration.Version != '$LATEST'",
    ),
    Source(
        "EventSourceMapping.lambda",
        "lambda",
        "GetEventSourceMapping",
        "",
        "[UUID, EventSourceMappingArn]",
        {"ListEventSourceMappings": listed("EventSourceMappings")},
        "State == 'Deleting'",
    ),
]
