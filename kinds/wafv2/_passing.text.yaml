customRequestHandling: How it is changed on the way.
customRequestHandling.insertHeader: Headers that it gets.
customRequestHandling.insertHeader.name: The name, which WAF puts x-amzn-waf- before.
customRequestHandling.insertHeader.value: The value.
