hecEndpoint: The URL of the HTTP Event Collector.
hecEndpointType: Whether it takes raw data or events.
hecTokenSecretRef: The key of a Secret that has its token.
hecAcknowledgmentTimeout: The seconds that Splunk has to acknowledge data.
