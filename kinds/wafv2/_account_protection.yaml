# The settings of the managed groups that guard signing in and signing up.
needed: [loginPath, creationPath, registrationPagePath, requestInspection.payloadType,
  requestInspection.usernameField.identifier, requestInspection.passwordField.identifier,
  requestInspection.emailField.identifier, requestInspection.addressFields.identifiers,
  requestInspection.phoneNumberFields.identifiers, responseInspection.header.name, responseInspection.json.identifier,
  &parts [responseInspection.statusCode, responseInspection.header, responseInspection.bodyContains, responseInspection.json],
  responseInspection.statusCode.successCodes, responseInspection.statusCode.failureCodes,
  responseInspection.header.successValues, responseInspection.header.failureValues,
  responseInspection.bodyContains.successStrings, responseInspection.bodyContains.failureStrings,
  responseInspection.json.successValues, responseInspection.json.failureValues]
oneOf: { part: *parts }
fields:
  enableRegexInPath: { otherwise: false }
  requestInspection.addressFields requestInspection.phoneNumberFields: { read: read_identifiers, write: write_identifiers }
