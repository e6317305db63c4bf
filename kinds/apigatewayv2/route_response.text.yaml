routeId: The route that answers. An import needs it too.
routeResponseKey: Its key. AWS takes only $default.
responseModels: The names of the models that describe the answer, by key.
modelSelectionExpression: What picks one of those.
