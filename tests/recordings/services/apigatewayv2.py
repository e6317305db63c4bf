from recordings.sources import Source

PARENT = {"GetApis": lambda *_: {"Items": [{"ApiId": "abcde12345"}]}, "GetApi": lambda *_: {"ProtocolType": "HTTP"}}

SOURCES = [
    Source("API.apigatewayv2", "apigatewayv2", "GetApis", "Items[]", "[ApiId]"),
    Source("Stage.apigatewayv2", "apigatewayv2", "GetStages", "Items[]", "[StageName]", PARENT, "ApiGatewayManaged"),
]
