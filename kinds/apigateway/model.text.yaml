name: What methods call the model, in letters and digits.
contentType: The media type of the bodies, such as application/json.
description: What the bodies are.
schema: The schema, in JSON Schema draft 4. Its layout is not compared.
