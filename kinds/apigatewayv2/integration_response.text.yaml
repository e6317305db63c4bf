integrationId: The integration whose replies it handles. An import needs it too.
integrationResponseKey: Which of them it handles, as $default or a pattern such as /4\d\d/.
responseTemplates: The templates that make the message, by key.
templateSelectionExpression: What picks one of those.
contentHandlingStrategy: CONVERT_TO_TEXT or CONVERT_TO_BINARY. By default a payload stays as it is.
