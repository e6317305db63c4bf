"""What API Gateway's kinds do beyond the common life."""

import json

from life.shorthand import outcomes
from rig.managed import annotations

REST_API = "RestAPI.apigateway.aws.upbound.io"


def document(*paths: str, padding: int = 0) -> str:
    info = {"title": "from the document", "version": "1", "description": "x" * padding}
    return json.dumps({"openapi": "3.0.1", "info": info, "paths": {path: {} for path in paths}})


def paths_of(aws, life) -> list[str]:
    return sorted(each["path"] for each in aws.client("apigateway").get_resources(restApiId=life.name())["items"])


def test_a_long_body_that_is_added_later_is_sent_once_and_not_kept_in_the_binding(aws, made):
    life = made(REST_API, body=None)
    life.patch({"body": document("/cats", padding=20_000)})
    life.converge()
    assert (outcomes(aws), paths_of(aws, life)) == ([("PutRestApi", None), ("UpdateRestApi", None)], ["/", "/cats"])
    assert len(annotations(life.get())["trimtab/binding"]) < 2000
    life.world.assert_quiet(life.obj)


def test_an_imported_api_gets_its_body_only_when_that_changes(aws, made):
    life = made(REST_API)
    name = life.name()
    assert paths_of(aws, life) == ["/", "/pets"]
    life.orphan()
    life.create(name)
    life.converge()
    assert aws.writes() == []
    life.patch({"body": document("/dogs")})
    life.converge()
    assert paths_of(aws, life) == ["/", "/dogs"]
