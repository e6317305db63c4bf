ELSEWHERE = "It refers to a function that it does not make, and its neighbour's is in another region"

INVALID = {
    "lambda/*/invocation": "Its input is not JSON",
    "lambda/*/layerversionpermission": "Its layerName is a comment",
}
OUTSIDE = {
    "lambda/*/eventsourcemapping": ELSEWHERE,
    "lambda/*/functionurl": ELSEWHERE,
    "lambda/*/layerversion": "Its archive is a file that would have to be in the provider's pod",
    "lambda/*/provisionedconcurrencyconfig": "It names a function that it does not make",
}
