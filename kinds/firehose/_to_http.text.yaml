url: The endpoint, which must be HTTPS.
name: A name for it.
accessKeySecretRef: The key of a Secret that has the endpoint's access key.
requestConfiguration: What requests are like.
requestConfiguration.contentEncoding: How their bodies are compressed.
requestConfiguration.commonAttributes: What each has in the header X-Amz-Firehose-Common-Attributes.
requestConfiguration.commonAttributes.name: The attribute's name.
requestConfiguration.commonAttributes.value: Its value.
