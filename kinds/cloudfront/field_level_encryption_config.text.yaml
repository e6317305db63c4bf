queryArgProfileConfig: Profiles that a request chooses by its argument fle-profile.
queryArgProfileConfig.forwardWhenQueryArgProfileIsUnknown: Whether a request that names no known profile goes on unencrypted.
queryArgProfileConfig.queryArgProfiles: The profiles.
queryArgProfileConfig.queryArgProfiles.items: One for each value of the argument.
queryArgProfileConfig.queryArgProfiles.items.queryArg: The value.
queryArgProfileConfig.queryArgProfiles.items.profileId: The profile.
contentTypeProfileConfig: Profiles that apply by a request's content type.
contentTypeProfileConfig.forwardWhenContentTypeIsUnknown: Whether a request of any other type goes on unencrypted.
contentTypeProfileConfig.contentTypeProfiles: The profiles.
contentTypeProfileConfig.contentTypeProfiles.items: One for each type.
contentTypeProfileConfig.contentTypeProfiles.items.format: How the body holds its fields.
contentTypeProfileConfig.contentTypeProfiles.items.profileId: The profile.
contentTypeProfileConfig.contentTypeProfiles.items.contentType: The type.
