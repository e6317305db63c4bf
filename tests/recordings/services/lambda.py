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
]
