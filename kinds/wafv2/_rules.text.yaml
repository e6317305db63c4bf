ruleJson: The rules, as a JSON list in the form of WAF's API, with each SearchString as plain text. It is compared by meaning.
visibilityConfig: What WAF records of requests.
customResponseBody: Bodies that the responses to blocked requests can name.
customResponseBody.key: The name.
customResponseBody.contentType: TEXT_PLAIN, TEXT_HTML or APPLICATION_JSON.
customResponseBody.content: The body.
