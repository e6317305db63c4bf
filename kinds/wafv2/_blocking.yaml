needed: [customResponse.responseCode, customResponse.responseHeader.name, customResponse.responseHeader.value]
fields: { customResponse.responseHeader: { member: ResponseHeaders, unordered: true } }
