from recordings.sources import Listing, Source, by_name, summaries


def _in_scope(items: list[dict], params: dict, arn: str = "ARN") -> list[dict]:
    return [item for item in items if (":global/" in item[arn]) == (params["Scope"] == "CLOUDFRONT")]


def _summaries(member: str) -> Listing:
    return lambda items, params: summaries(member, Id="Id", Name="Name", ARN="ARN")(_in_scope(items, params), params)


def _logging(items: list[dict], params: dict) -> dict:
    return {"LoggingConfigurations": _in_scope(items, params, "ResourceArn")}


SOURCES = [
    Source(
        "WebACL.wafv2",
        "wafv2",
        "GetWebACL",
        "WebACL",
        "[Id, ARN]",
        {"ListWebACLs": _summaries("WebACLs")},
        "!VisibilityConfig",  # WAF Classic's, under this service's name
    ),
    Source(
        "RuleGroup.wafv2",
        "wafv2",
        "GetRuleGroup",
        "RuleGroup",
        "[Id, ARN]",
        {"ListRuleGroups": _summaries("RuleGroups")},
        "!VisibilityConfig",
    ),
    Source(
        "WebACLLoggingConfiguration.wafv2",
        "wafv2",
        "PutLoggingConfiguration",
        "LoggingConfiguration",
        "[ResourceArn]",
        {
            "ListLoggingConfigurations": _logging,
            "GetLoggingConfiguration": by_name("LoggingConfiguration", "ResourceArn"),
        },
    ),
]
