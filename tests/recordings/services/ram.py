from recordings.sources import Source

SOURCES = [
    Source(
        "ResourceShare.ram",
        "ram",
        "GetResourceShares",
        "resourceShares[]",
        "[resourceShareArn]",
        ignored="status == 'DELETED' || featureSet == 'CREATED_FROM_POLICY'",
    ),
]
