"""The cluster is lost and an earlier backup restored. Then the users apply what they want now, and prune the rest."""

import random
import signal
import time

from chaos.intruders import UNTAGGED, Intruders
from chaos.ledger import Ledger, Resource
from chaos.mishaps import Mishaps
from chaos.users import Backup, Users, Wish
from e2e.shorthand import annotate
from rig import backup
from rig.managed import annotations, edit, external_name


class Restores:
    def __init__(self, users: Users, intruders: Intruders, mishaps: Mishaps, seed: int):
        self.users, self.intruders, self.mishaps = users, intruders, mishaps
        self.pod, self.kube = mishaps.pod, users.kube
        self.random = random.Random(f"restores {seed}")
        self._running = seed % 2 == 0

    def back_up(self) -> None:
        self.users.backup = Backup(time.monotonic(), backup.save(self.pod.cluster))

    def tend(self) -> None:
        """The flag is for the time after a restore. A planner that has it keeps it until it is killed."""
        self.pod.flags["reclaim"] = any(wish.unsure for wish in self.users.live())

    def restore(self) -> bool:
        """Not while a delete is open that the backup could not finish: no provider could prevent that leak."""
        users, saved = self.users, self.users.backup
        saved.is_due = True
        if any(wish.deleted and not wish.gone and (wish.rival or not self._is_known(wish)) for wish in users.wishes):
            return False
        unknown = {wish for wish in users.live() if wish.owns and not self._is_known(wish)}
        self.pod.stop(signal.SIGKILL)
        backup.lose(self.pod)
        self._running = not self._running
        users.counts[f"restores with trimtab {'running' if self._running else 'stopped'}"] += 1

        ledger = Ledger(users)
        unknown |= {resource.wish for resource in ledger.births if resource.birth.time > saved.time}
        self._clear_away(ledger, unknown)
        for wish in users.wishes:
            self._allow_for(wish, wish in unknown)
        self.tend()
        self._bring_back()
        for wish in users.wishes:
            self._bring_up_to_date(wish)
        users.backup = None
        return True

    def _is_known(self, wish: Wish) -> bool:
        """Whether the backup names the resource that the object has now."""
        obj = self.kube.get(wish.obj)
        return not wish.robbed and self.users.backup.knows(wish, obj and external_name(obj))

    def _clear_away(self, ledger: Ledger, unknown: set[Wish]) -> None:
        """What the docs leave to a person: parts with no tags, and copies that nothing tells from their original."""
        saved = self.users.backup
        for resource in ledger.alive():
            if (wish := resource.wish) and wish.kind in UNTAGGED:
                lost_its_secret = wish.value and not wish.value.is_at_rest(saved.time)
                if resource.birth.time > saved.time or lost_its_secret:
                    wish.remakes += 1
                    self._remove(resource)
            elif wish and wish.kind == "SecurityGroup" and resource.birth.time > saved.time:
                self._revoke_default_egress(resource.id)
        copies = [each for each in self.intruders.strangers if each[0].copied]
        self.intruders.remove_strangers([each for each in copies if each[0].deleted or each[0] in unknown])

    def _remove(self, resource: Resource) -> None:
        ec2, iam, params = self.users.aws.client("ec2"), self.users.aws.client("iam"), resource.birth.params
        match resource.wish.kind:
            case "Route":
                ec2.delete_route(**{name: params[name] for name in ("RouteTableId", "DestinationCidrBlock")})
            case "RouteTableAssociation":
                ec2.disassociate_route_table(AssociationId=resource.id)
            case "RolePolicyAttachment":
                iam.detach_role_policy(**params)
            case "AccessKey":
                iam.delete_access_key(**params, AccessKeyId=resource.id)

    def _revoke_default_egress(self, group: str) -> None:
        """A group that is found by its tags is taken as it is, even if its set-up was cut short."""
        ec2 = self.users.aws.client("ec2")
        rules = ec2.describe_security_group_rules(Filters=[{"Name": "group-id", "Values": [group]}])
        if ids := [rule["SecurityGroupRuleId"] for rule in rules["SecurityGroupRules"] if not rule.get("Tags")]:
            ec2.revoke_security_group_egress(GroupId=group, SecurityGroupRuleIds=ids)

    def _allow_for(self, wish: Wish, is_unknown: bool) -> None:
        """Notes what going back in time entitles the object to."""
        saved = self.users.backup
        wish.unsure |= is_unknown and wish.owns and not wish.deleted
        wish.tampered = None
        if saved.copy_of(wish):
            wish.remakes += bool(wish.deleted) + (wish.kind == "Route" and wish.changed > saved.time)
        if (value := wish.value) and (wish.deleted or not value.is_at_rest(saved.time)):
            value.changes.append(time.monotonic())
            # There is no digest to compare with, or trimtab may make a new key before the old one is back.
            value.doubted = bool(value.given) and (is_unknown or self._running)

    def _bring_back(self) -> None:
        """In any order, but that a running trimtab meets a rival after the owner: alone, it would have the right."""
        saved = self.users.backup
        rivals = {id(obj): wish for wish in self.users.wishes if wish.rival and (obj := saved.copy_of(wish))}
        objects = [obj for obj in saved.objects if id(obj) not in rivals or not rivals[id(obj)].deleted]
        self.random.shuffle(objects)
        if self._running:
            objects.sort(key=lambda obj: id(obj) in rivals)
            self.pod.start(wait=False)
        for obj in objects:
            backup.restore(self.kube, [obj])
            self.mishaps.tend()
        if not self._running:
            self.pod.start(wait=False)

    def _bring_up_to_date(self, wish: Wish) -> None:
        saved = self.users.backup
        if wish.deleted:
            if saved.copy_of(wish):
                wish.gone = False
                self.users.delete(wish)
            return
        if not saved.copy_of(wish):
            self.kube.apply(wish.obj)
        elif wish.changed > saved.time:
            self.kube.patch(wish.obj, edit(**wish.spec) | annotate(annotations(wish.obj)))
        if wish.value and wish.value.given:
            self.users.write_value(wish)
