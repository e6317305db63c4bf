clientId: The one client that it is for, or by default ALL.
css: The style sheet.
imageFile: The logo, in base64. AWS does not return it.
