hostedZoneId: The zone.
signingStatus: SIGNING, which is the default, or NOT_SIGNING.
