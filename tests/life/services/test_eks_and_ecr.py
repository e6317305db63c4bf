"""What a cluster's capabilities and a registry's settings do beyond the common life, in virtual time."""

import json

from life.shorthand import change, delete, make, until
from life.simulation import condition
from rig.front.eks import store


def admins(*ids: str) -> dict:
    return {"role": "ADMIN", "identity": [{"id": id, "type": "SSO_USER"} for id in ids]}


def argo(**fields) -> dict:
    return {"configuration": {"argoCd": fields}}


def test_a_change_of_roles_takes_nothing_from_those_who_stay(subject):
    it = subject("eks/capability")
    make(it)
    change(it, **argo(rbacRoleMapping=[admins("a", "b")]))
    assert change(it, **argo(rbacRoleMapping=[admins("b"), admins("a")])) == []
    [call] = change(it, **argo(rbacRoleMapping=[admins("b")]))
    gone = {"role": "ADMIN", "identities": [{"id": "a", "type": "SSO_USER"}]}
    assert call.params["configuration"] == {"argoCd": {"rbacRoleMappings": {"removeRoleMappings": [gone]}}}


def test_an_empty_list_of_endpoints_does_not_make_argo_cd_public(aws, subject):
    it = subject("eks/capability")
    make(it)
    change(it, **argo(networkAccess={"vpceIds": ["vpce-0123456789abcdef0"]}))
    aws.forget_calls()
    it.patch(argo(networkAccess={"vpceIds": []}))
    until(it, "Synced", "vpceIds is empty in the spec")
    assert aws.writes() == []


def test_a_fargate_profile_that_fails_is_not_ready_and_says_why(aws, subject):
    it = subject("eks/fargate_profile")
    store.state(aws).slow.add("CreateFargateProfile")
    it.create()
    until(it, "Ready", "CREATING")
    store.state(aws).finish("CreateFargateProfile", "The subnet is public.")
    assert condition(until(it, "Ready", "The subnet is public."), "Ready")["status"] == "False"


def test_lifecycle_rules_and_their_tags_have_no_order(subject):
    def rule(priority: int, *tags: str, **more) -> dict:
        selection = {"tagStatus": "tagged", "tagPrefixList": tags, "countType": "imageCountMoreThan", "countNumber": 9}
        return {"rulePriority": priority, "selection": selection | more, "action": {"type": "expire"}}

    def policy(*rules: dict) -> str:
        return json.dumps({"rules": rules})

    it = subject("ecr/lifecycle_policy")
    make(it, policy=policy(rule(1, "a", "b"), rule(2, "c")))
    assert change(it, policy=policy(rule(2, "c", tagPatternList=[]), rule(1, "b", "a"))) == []
    assert len(change(it, policy=policy(rule(1, "c"), rule(2, "a", "b")))) == 1


def test_a_prefix_may_end_in_a_slash(aws, subject):
    it = subject("ecr/pull_through_cache_rule")
    make(it, ecrRepositoryPrefix="hub/")
    it.world.assert_quiet(it.obj)
    assert [call.params for call in delete(it)] == [{"ecrRepositoryPrefix": "hub"}]


def test_a_rule_that_loses_its_credentials_is_made_again(subject):
    it = subject("ecr/pull_through_cache_rule")
    make(it)
    removal, creation = change(it, credentialArn=None)
    assert (removal.action, creation.action) == ("DeletePullThroughCacheRule", "CreatePullThroughCacheRule")
    assert "credentialArn" not in creation.params


def test_a_template_loses_its_role_together_with_what_needs_it(subject):
    it, key = subject("ecr/repository_creation_template"), "arn:aws:kms:us-east-1:123456789012:key/0c5f1e6a"
    needy = {"resourceTags": {"team": "web"}, "encryptionConfiguration": [{"encryptionType": "KMS", "kmsKey": key}]}
    make(it, customRoleArn="arn:aws:iam::123456789012:role/maker", description="Stays", **needy)
    [call] = change(it, customRoleArn=None, resourceTags=None, encryptionConfiguration=[{"encryptionType": "AES256"}])
    assert call.params == {
        "prefix": "hub",
        "customRoleArn": "",
        "resourceTags": [],
        "encryptionConfiguration": {"encryptionType": "AES256"},
    }
