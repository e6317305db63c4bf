caseInsensitive: Whether keys are put in lower case. By default they are.
columnToJsonKeyMappings: The keys of the columns that have other names.
convertDotsInJsonKeysToUnderscores: Whether a dot in a key becomes an underscore.
