statusCode: The status of the method response that is given.
selectionPattern: A regular expression for the back end's status, or for a function's error. Without it, this serves where no other matches.
responseParameters: The response's headers, each as method.response.header.NAME, and where their values come from.
responseTemplates: Templates that make the response's body, by media type.
contentHandling: CONVERT_TO_TEXT or CONVERT_TO_BINARY. Without it, the answer's body is not converted.
