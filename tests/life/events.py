"""Shows that CloudTrail's event for each write of a life would wake the object, had a stranger made the call."""

import json
from dataclasses import dataclass

from life.life import check_reasons
from life.simulation import Faults, Simulation
from life.stepper import Stepper
from rig.front import OTHER_ACCOUNT
from rig.front.trail import event_of

LATER = "AWS gives the id later. A stranger's call would make another resource, and change nothing of this one"
# By kind, the actions of which some event does not name the resource, each with the reason.
UNHEARD = {
    "EBSSnapshotImport.ec2": {"ImportSnapshot": LATER},
    "HTTPNamespace.servicediscovery": {"CreateHttpNamespace": LATER},
    "PrivateDNSNamespace.servicediscovery": {"CreatePrivateDnsNamespace": LATER},
    "PublicDNSNamespace.servicediscovery": {"CreatePublicDnsNamespace": LATER},
    "UserPoolClient.cognitoidp": {"CreateUserPoolClient": "The reply hides the id. A stranger's would make another"},
    "Invocation.lambda": {"Invoke": "It is a call, and has no resource that could drift"},
    "User.cognitoidp": {"Admin*": "Cognito logs the user's sub, which the model does not show: see test_changes.c"},
}
# CloudTrail leaves many replies out, so only a create and these may rest on theirs.
NAMED_IN_REPLY = ("DisassociateIamInstanceProfile", "ReplaceIamInstanceProfileAssociation")


@dataclass
class Write:
    action: str
    event: dict
    state: dict | None
    """The object and its binding before the call. For a resource that is being made, None until that is done."""


class Overheard(Simulation):
    """Keeps an event for each of the subject's writes."""

    def __init__(self, stepper: Stepper):
        super().__init__(stepper)
        self.overheard: list[Write] = []

    def assert_heard(self, kind: str) -> None:
        """Each event names the resource, and does so only in its own account."""
        unheard = {write.action for write in self.overheard if not self._hears(kind, write.state, write.event)}
        reasons = UNHEARD.get(kind.removesuffix(".aws.upbound.io"), {})
        check_reasons(unheard, reasons, "give the kind a namedBy, or say why not in tests/life/events.py")
        for write in self.overheard[-1:]:
            elsewhere = write.event | {"detail": write.event["detail"] | {"recipientAccountId": OTHER_ACCOUNT}}
            assert not self._hears(kind, write.state, elsewhere)

    def wait(self, obj: dict, faults: Faults) -> dict | None:
        found = super().wait(obj, faults)
        if found and found.get("status", {}).get("atProvider") and not self._is_being_made(obj):
            for write in self.overheard:
                write.state = write.state or self._state(obj)
        return found

    def _hears(self, kind: str, state: dict | None, event: dict) -> bool:
        return self.stepper.order("hear", kind, **(state or {}), events=[json.dumps(event)])["named"][0]

    def _state(self, obj: dict) -> dict:
        obj = self.kube.get(obj)
        return json.loads(json.dumps({"object": obj, "binding": self._journal.get(obj["metadata"]["uid"])}))

    def _is_being_made(self, obj: dict) -> bool:
        binding = self._state(obj)["binding"] or {}
        return bool(not binding.get("id") or binding.get("fresh") or binding.get("intent"))

    def _call(self, obj: dict, call: dict) -> bool:
        """The delete of a replaced resource is left out, since the object has another by then."""
        mark, note, state = len(self.aws.calls()), call["note"], self._state(obj)
        early = self._is_being_made(obj) or not state["object"].get("status", {}).get("atProvider")
        lives = super()._call(obj, call)
        bound = (state["binding"] or {}).get("id")
        if note["purpose"] == "delete" and note.get("target", bound) != bound:
            return lives
        for made in self.aws.calls()[mark:]:
            if made.write and made.executed:
                event = event_of(made)
                if note["purpose"] != "create" and made.action not in NAMED_IN_REPLY:
                    event["detail"]["responseElements"] = None
                self.overheard.append(
                    Write(made.action, event, None if early and note["purpose"] != "delete" else state)
                )
        return lives
