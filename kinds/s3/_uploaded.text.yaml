content: The content, as text. Removing it empties the object.
contentBase64: The content, in base64.
sourceHash: Any text. When it changes, the object is written again.
etag: The ETag that it must have, which under S3's own keys is the content's MD5.
