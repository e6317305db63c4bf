from recordings.sources import Source, summaries


def _web_acls(items: list[dict], params: dict) -> dict:
    own = [item for item in items if (":global/" in item["ARN"]) == (params["Scope"] == "CLOUDFRONT")]
    return summaries("WebACLs", Id="Id", Name="Name", ARN="ARN")(own, params)


SOURCES = [
    Source(
        "WebACL.wafv2",
        "wafv2",
        "GetWebACL",
        "WebACL",
        "[Id, ARN]",
        {"ListWebACLs": _web_acls},
        "!VisibilityConfig",  # WAF Classic's, under this service's name
    ),
]
