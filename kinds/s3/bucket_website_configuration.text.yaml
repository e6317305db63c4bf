indexDocument: The page for a folder.
indexDocument.suffix: Its name, such as index.html.
errorDocument: The page for a failed request.
errorDocument.key: Its key.
redirectAllRequestsTo: Sends every request elsewhere, and excludes all else.
redirectAllRequestsTo.hostName: The host to send it to.
redirectAllRequestsTo.protocol: The protocol; by default the request's.
routingRule: Redirects, of which the first that applies counts.
routingRule.condition: When it applies; by default always.
routingRule.condition.httpErrorCodeReturnedEquals: If the request fails with this status.
routingRule.condition.keyPrefixEquals: If the key starts with this.
routingRule.redirect: Where the request is sent.
routingRule.redirect.hostName: Another host.
routingRule.redirect.httpRedirectCode: The reply's status.
routingRule.redirect.protocol: Another protocol.
routingRule.redirect.replaceKeyPrefixWith: What takes the place of the prefix.
routingRule.redirect.replaceKeyWith: What takes the place of the whole key.
routingRules: The redirects as a JSON list, in which a value can also be empty.
websiteDomain: The domain of the region's websites, for an alias record.
websiteEndpoint: The website's host name.
