from recordings.sources import Listing, Source, listed

API = "recordedap"  # no reply about a part names its API
ONE_API: dict[str, Listing] = {"GetRestApis": lambda *_: {"items": [{"id": API}]}}


def _of_method(kind: str, method: dict, mark: str, suffix: str = "") -> Source:
    """Each gets a resource of its own. `method` is what a listing embeds, and `mark` tells the kind's replies."""

    def resources(items: list[dict], _: dict) -> dict:
        return {"items": [{"id": item["resourceId"], "resourceMethods": {"GET": method}} for item in items]}

    names = f"[join('', ['{API}/', resourceId, '/GET{suffix}']), resourceId]"
    listings = ONE_API | {"GetResources": resources}
    return Source(f"{kind}.apigateway", "apigateway", f"Get{kind}", "", names, listings, f"!({mark})", "resourceId")


def _listed_in_api(kind: str, mark: str) -> Source:
    listings = ONE_API | {f"Get{kind}s": listed("items")}
    return Source(f"{kind}.apigateway", "apigateway", f"Get{kind}", "", "[id]", listings, f"!({mark})")


def _by_itself(kind: str, noun: str, name: str, mark: str) -> Source:
    listings = {f"Get{noun}s": listed("items")}
    return Source(f"{kind}.apigateway", "apigateway", f"Get{noun}", "", f"[{name}]", listings, f"!({mark})")


SOURCES = [
    _by_itself("RestAPI", "RestApi", "id", "name"),
    _by_itself("APIKey", "ApiKey", "id", "name && lastUpdatedDate"),
    _by_itself("DomainName", "DomainName", "domainName", "domainName"),
    _by_itself("UsagePlan", "UsagePlan", "id", "apiStages"),
    _by_itself("VPCLink", "VpcLink", "id", "targetArns"),
    _listed_in_api("Authorizer", "type"),
    _listed_in_api("Model", "contentType"),
    _listed_in_api("Resource", "parentId"),
    _of_method("Method", {"httpMethod": "GET"}, "authorizationType"),
    _of_method("Integration", {"methodIntegration": {"type": "MOCK"}}, "type && timeoutInMillis"),
    Source(
        "Stage.apigateway",
        "apigateway",
        "GetStages",
        "item[]",
        f"[stageName && join('/', ['{API}', stageName])]",
        ONE_API,
    ),
]
