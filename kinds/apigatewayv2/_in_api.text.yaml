apiId: The API that it belongs to. An import needs it beside the external name.
