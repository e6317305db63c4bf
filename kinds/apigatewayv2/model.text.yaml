name: Its name, of letters and digits, by which routes refer to it.
contentType: The media type that it describes, such as application/json.
schema: The schema, in JSON Schema draft 4. It is compared whatever its layout.
description: What it is for.
