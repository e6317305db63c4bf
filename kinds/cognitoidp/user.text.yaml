attributes: The user's attributes. A custom one may go without its prefix.
enabled: Whether the user can sign in.
passwordSecretRef: A lasting password.
temporaryPasswordSecretRef: A password that the user must change at the first sign-in.
messageAction: SUPPRESS sends no invitation. Only the create looks at it.
desiredDeliveryMediums: Whether the invitation goes by EMAIL or SMS. Only the create looks at it.
forceAliasCreation: The create takes a verified address or number away from a user who has it.
validationData: Values for the pool's preSignUp function.
clientMetadata: Values for the functions that a create or a change of attributes sets off.
sub: The id that tokens have for the user.
