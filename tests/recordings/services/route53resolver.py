from recordings.sources import Source, listed


def _listed(kind: str, noun: str, names: str, ignored: str = "`false`") -> Source:
    action = f"List{noun}s"
    return Source(
        f"{kind}.route53resolver", "route53resolver", action, f"{noun}s[]", names, {action: listed(f"{noun}s")}, ignored
    )


SOURCES = [
    _listed("Rule", "ResolverRule", "[Id, Arn]", "contains(Id, 'autodefined') || ShareStatus == 'SHARED_WITH_ME'"),
    _listed("QueryLogConfig", "ResolverQueryLogConfig", "[Id, Arn]", "ShareStatus == 'SHARED_WITH_ME'"),
    _listed("QueryLogConfigAssociation", "ResolverQueryLogConfigAssociation", "[Id]"),
]
