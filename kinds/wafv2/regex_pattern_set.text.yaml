regularExpression: The expressions, of which any may match.
regularExpression.regexString: One expression.
