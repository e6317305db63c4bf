"""Short ways for a test to lead the object that the fixture `subject` gives."""

import base64

from life.simulation import condition, unsettled
from life.subject import Subject

OUTPUT = {"namespace": "crossplane-system", "name": "output"}


def make(it: Subject, name: str | None = None, initial: dict | None = None, **fields) -> dict:
    it.spec = {key: value for key, value in (it.spec | fields).items() if value is not None}
    it.create(name, **({"initProvider": initial} if initial else {}))
    return it.world.wait(it.obj, unsettled)


def change(it: Subject, **fields) -> list:
    """Returns the writes that it leads to."""
    it.aws.forget_calls()
    it.world.stepper.forget_reads()
    it.patch(fields)
    it.world.wait(it.obj, unsettled)
    return it.aws.writes()


def until(it: Subject, type: str, words: str) -> dict:
    return it.world.wait(it.obj, lambda obj: [] if words in condition(obj, type).get("message", "") else [words])


def delete(it: Subject) -> list:
    it.aws.forget_calls()
    it.delete()
    return it.aws.writes()


def actions(calls: list) -> list[str]:
    return [call.action for call in calls]


def start(it: Subject, name: str | None = None, **fields) -> None:
    it.spec = {key: value for key, value in (it.spec | fields).items() if value is not None}
    it.create(name)


def publishing(it: Subject, **fields) -> dict:
    """Makes the resource, and returns what its connection Secret holds."""
    it.spec |= fields
    it.create(writeConnectionSecretToRef=OUTPUT)
    it.world.wait(it.obj, unsettled)
    return published(it)


def published(it: Subject) -> dict:
    secret = it.kube.get({"apiVersion": "v1", "kind": "Secret", "metadata": OUTPUT})
    return {key: base64.b64decode(value).decode() for key, value in secret["data"].items()}


def poll(it: Subject) -> list:
    """Returns the writes that the next poll leads to."""
    it.aws.forget_calls()
    it.world.rest(it.obj)
    return it.aws.writes()


def set_secret(it: Subject, value: str) -> None:
    it.kube.patch(it.secrets[0], {"stringData": {"value": value}})


def shown(it: Subject) -> dict:
    return it.get()["status"]["atProvider"]


def outcomes(aws) -> list[tuple]:
    return [(call.action, call.error) for call in aws.writes()]
