from recordings.sources import Source, summaries

SOURCES = [
    Source(
        "UserPool.cognitoidp",
        "cognito-idp",
        "DescribeUserPool",
        "UserPool",
        "[Id, Arn]",
        {"ListUserPools": summaries("UserPools", Id="Id", Name="Name")},
    ),
]
