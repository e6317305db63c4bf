domainName: The domain name. An import needs it beside the external name.
apiMappingKey: The path, without a slash before it. By default the stage is served at the root.
apiId: The API. It changes in place.
stage: The name of its stage.
