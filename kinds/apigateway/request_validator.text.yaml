name: What the validator is called.
validateRequestBody: Whether the body must fit the method's model.
validateRequestParameters: Whether the method's required parameters must be there.
