from recordings.sources import Source, listed

SOURCES = [
    Source("RestAPI.apigateway", "apigateway", "GetRestApi", "", "[id]", {"GetRestApis": listed("items")}, "!name"),
]
