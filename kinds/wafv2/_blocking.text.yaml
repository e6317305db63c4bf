customResponse: The response, in place of a plain 403.
customResponse.responseCode: Its status code.
customResponse.customResponseBodyKey: The key of its body in customResponseBody.
customResponse.responseHeader: Its headers.
customResponse.responseHeader.name: The name.
customResponse.responseHeader.value: The value.
