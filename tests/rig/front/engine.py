"""Carries out a valid call: client tokens, read lag, the hooks, and the back end."""

import copy
import dataclasses
import functools

from rig.front import backend, encode, hooks, lag
from rig.front.call import AwsError, Call, Reply

OWN_TOKENS: set[tuple[str, str]] = set()
"""Services and actions whose token names the resource while that lasts, so that their hooks answer a repeat."""


def execute(call: Call) -> Reply:
    """Returns a successful reply or raises AwsError. The caller holds the front's lock."""
    if (call.service, call.action) in OWN_TOKENS or not (token := _client_token(call)):
        return _execute(call)
    seen = call.front.memory["tokens"]
    key = (call.account, call.region, call.service, call.action, token)
    if key not in seen:
        seen[key] = (call, _execute(call))
    first, reply = seen[key]
    call.answered_by = first.answered_by
    if first.params != call.params:
        raise AwsError("IdempotentParameterMismatch", f"The client token {token} was used with other parameters.")
    return reply


def _client_token(call: Call) -> str | None:
    shape = call.operation.input_shape
    for name, value in call.params.items():
        if call.write and (name == "ClientToken" or shape.members[name].metadata.get("idempotencyToken")):
            if len(value) > shape.members[name].metadata.get("max", 64) or not value.isascii():
                raise AwsError("InvalidParameterValue", f"{name} is too long, or is not ASCII.")
            return value
    return None


def _execute(call: Call) -> Reply:
    lag.refuse_hidden(call)
    work = dataclasses.replace(call, params=copy.deepcopy(call.params))
    chosen = backend.chosen(call)
    wrappers, checks, replacements, finishers = (
        registry.find(call.service, call.action, chosen.name) if chosen.hooks else []
        for registry in (hooks.around, hooks.before, hooks.instead, hooks.after)
    )
    forwarded: list[tuple[Reply, dict]] = []

    def proceed() -> dict:
        for hook in checks:
            hook(work)
        if replacements:
            result = replacements[-1](work) or {}
        else:
            reply = backend.forward(work, changed=work.params != call.params)
            result = backend.parse(work, reply)
            forwarded.append((reply, copy.deepcopy(result)))
        for hook in finishers:
            hook(work, result)
        return lag.without_hidden(work, result)

    try:
        result = functools.reduce(lambda inner, hook: functools.partial(hook, work, inner), wrappers, proceed)()
    finally:
        call.answered_by = work.answered_by or backend.HANDLER
    call.executed = True
    if call.write:
        call.result = result
        lag.note_created(work, result)
    untouched = [reply for reply, original in forwarded if original == result]
    return untouched[0] if untouched else encode.result(call, result)
