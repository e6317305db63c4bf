"""Events from a ProviderConfig's change queue. No poll falls due here, so each read has an event behind it."""

import pytest

from e2e.examples import kinds_of
from e2e.shorthand import annotate, ingress_of, ready, rule, vpc, within
from e2e.test_monitoring import scrape
from rig import load_manifests, policy, wait_for
from rig.front import ACCOUNT, OTHER_ACCOUNT
from rig.front.call import leaves
from rig.front.trail import Trail
from rig.managed import EXAMPLES, ec2_object, edit, external_name
from rig.provider_config import credentials_secret, provider_config

QUEUE = "trimtab/change-queue"
MALLORY = f"arn:aws:sts::{ACCOUNT}:assumed-role/admin/mallory"
FAILING = "trimtab_change_queues_failing"
HOSTNAMES = "DescribeVpcAttribute/Attribute=='enableDnsHostnames'"
SLOW = {"baseDelay": "1h", "maxDelay": "1h"}


def config(aws, name="default"):
    return provider_config(aws.url, name)


def follow(trimtab, queue, obj=None):
    """Has the ProviderConfig name the queue, and waits until that is polled."""
    aws, mark = trimtab.aws, len(trimtab.aws.calls())
    trimtab.cluster.kube.patch(obj or config(aws), annotate({QUEUE: queue}))
    wait_for(lambda: any(call.params.get("WaitTimeSeconds") for call in aws.calls()[mark:]), what="a long poll")


def fates(trimtab):
    prefix = 'trimtab_change_events_total{fate="'
    found = scrape(trimtab).items()
    return {name.removeprefix(prefix)[:-2]: int(count) for name, count in found if name.startswith(prefix) and count}


def warnings(kube, obj):
    return " ".join(event["message"] for event in kube.events(obj) if event["reason"] == "CannotUseChangeQueue")


def disturb(aws, obj):
    aws.client("ec2").modify_vpc_attribute(VpcId=external_name(obj), EnableDnsHostnames={"Value": False})


def is_mended(aws, obj):
    reply = aws.client("ec2").describe_vpc_attribute(VpcId=external_name(obj), Attribute="enableDnsHostnames")
    return reply["EnableDnsHostnames"]["Value"]


def looks_at(aws, obj):
    return [call for call in aws.calls("DescribeVpcs") if external_name(obj) in leaves(call.params)]


def net(name="net", **spec):
    obj = vpc(name, enableDnsHostnames=True)
    return obj | {"spec": obj["spec"] | spec}


@pytest.fixture
def trimtab(unstarted_trimtab):
    return unstarted_trimtab.start(poll="6h")


def test_the_policy_reaches_only_the_queue_and_only_on_request():
    document = policy.document(read_only=True, queue=f"https://sqs.eu-west-1.amazonaws.com/{ACCOUNT}/changes")
    assert document["Statement"][-1] == {
        "Sid": "TakeChangeEvents",
        "Effect": "Allow",
        "Action": ["sqs:DeleteMessage", "sqs:ReceiveMessage"],
        "Resource": [f"arn:aws:sqs:eu-west-1:{ACCOUNT}:changes"],
    }
    assert "sqs:ReceiveMessage" not in policy.allowed("all")


def test_the_example_has_a_strangers_change_mended_and_named(kube, aws, unstarted_trimtab):
    example = load_manifests([EXAMPLES / "change-queue.yaml"])
    group = ec2_object("SecurityGroup", "web", vpcIdRef={"name": "net"}, name="web", description="web")
    objects = [net(), net("bystander"), group, rule(securityGroupIdRef={"name": "web"})]
    # With one call at a time, a long poll that took an executor's place would hold up everything.
    trimtab = unstarted_trimtab.start(kinds=kinds_of(example + objects), poll="6h", executors=1, max_calls=1)
    [queue, *_] = kube.wait_ready(kube.apply(example))
    trail = Trail(aws, None)
    follow(trimtab, external_name(queue))
    _, bystander, group, _ = kube.wait_ready(kube.apply(objects))
    wait_for(lambda: fates(trimtab) == {"own": len(trail.events)}, what="our own events, which wake nothing")

    aws.forget_calls()
    trail.principal, web = MALLORY, external_name(group)
    permission = {"IpProtocol": "tcp", "FromPort": 443, "ToPort": 443, "IpRanges": [{"CidrIp": "10.0.0.0/8"}]}
    aws.client("ec2").revoke_security_group_ingress(GroupId=web, IpPermissions=[permission])
    wait_for(lambda: ingress_of(aws, web), what="the rule to be back")
    [entry] = wait_for(lambda: [entry for entry in trimtab.history() if entry.get("principals")])
    assert (entry["name"], entry["reason"], entry["principals"]) == ("rule", "missing", [MALLORY])
    assert looks_at(aws, bystander) == []
    trail.queue = queue["status"]["atProvider"]["arn"]
    wait_for(lambda: trail.left() == 0)

    wait_for(lambda: aws.calls("ReceiveMessage")[-1].status is None)
    trimtab.stop()
    assert aws.calls("ReceiveMessage")[-1].status is None, "stopping waited for the long poll"
    assert trimtab.rehearse("plan").returncode == 0
    assert aws.calls("ReceiveMessage")[-1].status is None, "a plan took messages"


def test_a_read_that_lags_the_event_is_followed_by_a_second(kube, aws, trimtab):
    obj, trail = ready(kube, net()), Trail(aws)
    follow(trimtab, trail.queue)
    stale = "<Response><enableDnsHostnames><value>true</value></enableDnsHostnames></Response>"
    with aws.canned(HOSTNAMES, stale) as lag:
        disturb(aws, obj)
        wait_for(lambda: is_mended(aws, obj))
    assert lag.hits == 1
    assert wait_for(lambda: trimtab.history()[-1].get("principals")) == [f"arn:aws:iam::{ACCOUNT}:user/stranger"]


def test_our_own_event_wakes_nothing_even_if_it_overtakes_the_reply(kube, aws, trimtab):
    obj, trail = ready(kube, net()), Trail(aws)
    follow(trimtab, trail.queue)
    with aws.hold("CreateTags", executed=True) as reply:
        kube.patch(obj, edit(tags={"a": "b"}))
        aws.wait_calls("DeleteMessageBatch")
        reply.release()
    assert wait_for(lambda: fates(trimtab)) == {"own": 1}


def test_floods_repeats_and_rubbish_cost_little(kube, aws, unstarted_trimtab):
    trimtab = unstarted_trimtab.start(poll="6h", settle="1h")
    kube.patch(config(aws), {"spec": {"reconciliationPolicy": {"exponentialFailureRateLimiter": SLOW}}})
    obj, other = kube.wait_ready(kube.apply([net(), net("other")]))
    trail = Trail(aws)
    follow(trimtab, trail.queue)
    aws.forget_calls()
    with aws.hold(HOSTNAMES, executed=True) as stale:
        kube.patch(obj, annotate({"look": "now"}))
        stale.wait()
        disturb(aws, obj)
        wait_for(lambda: fates(trimtab) == {"woke": 1})
        stale.release()
    wait_for(lambda: is_mended(aws, obj), what="an event that came during a pass")
    event = trail.events[0]

    def variant(**members):
        return event | {"detail": event["detail"] | {"eventID": str(members)} | members}

    refused = aws.fail("CreateTags", "UnauthorizedOperation", times=None)
    kube.patch(obj, edit(tags={"a": "b"}))
    kube.wait_condition(obj, "Synced", "False", message="UnauthorizedOperation")
    aws.forget_calls()
    tries = refused.hits
    elsewhere = [variant(awsRegion="eu-west-1"), variant(recipientAccountId=OTHER_ACCOUNT)]
    idle = [variant(readOnly=True), variant(errorCode="Client.UnauthorizedOperation")]
    disguised = [variant(userAgent="trimtab/0.2.0", requestID=str(n)) for n in range(100)]
    for message in [*elsewhere, *idle, event, event | {"detail": 7}, '{"order": 7}', *disguised]:
        trail.send(message)
    wanted = {"woke": 101, "own": 1, "unrelated": 2, "no-change": 2, "repeat": 1, "unreadable": 1, "foreign": 1}
    wait_for(lambda: fates(trimtab) == wanted and trail.left() == 1, what=lambda: f"{fates(trimtab)}")
    assert len(wait_for(lambda: looks_at(aws, obj))) <= 4
    assert looks_at(aws, other) == []
    assert refused.hits == tries, "an event ended a back-off"
    wait_for(lambda: "left in it" in warnings(kube, config(aws)))


def test_the_annotation_is_followed_through_faults_a_pause_and_its_removal(kube, aws, trimtab):
    obj, other = kube.wait_ready(kube.apply([net(), net("other")]))
    default = config(aws)
    kube.patch(default, annotate({QUEUE: f"{aws.url}/{ACCOUNT}/changes"}))
    wait_for(lambda: "names no region" in warnings(kube, default) and scrape(trimtab)[FAILING] == 1)
    kube.patch(
        default, annotate({QUEUE: f" {aws.url.replace('127.0.0.1', 'us-east-1.localhost')}/{ACCOUNT}/changes\n"})
    )
    wait_for(lambda: "ReceiveMessage" in warnings(kube, default))
    first, _, third = aws.wait_calls("ReceiveMessage", 3)[:3]
    assert first.params["QueueUrl"] == f"https://sqs.us-east-1.amazonaws.com/{ACCOUNT}/changes"
    assert third.time - first.time > 1, "it is not backed off"
    trail = Trail(aws)
    wait_for(lambda: scrape(trimtab)[FAILING] == 0)

    kube.patch(default, annotate({"crossplane.io/paused": "true"}))
    wait_for(lambda: trimtab.logs("writes paused"))
    disturb(aws, obj)
    wait_for(lambda: aws.calls("ReceiveMessage/VisibilityTimeout==`600`") and fates(trimtab) == {"woke": 1})
    assert (aws.writes("DeleteMessageBatch"), trail.left(), scrape(trimtab)[FAILING]) == ([], 1, 0)
    with aws.fail("DeleteMessageBatch", "AccessDenied", times=None):
        kube.patch(default, annotate({"crossplane.io/paused": None}))
        wait_for(lambda: "DeleteMessageBatch" in warnings(kube, default) and scrape(trimtab)[FAILING] == 1)

    kube.patch(default, annotate({QUEUE: None}))
    wait_for(lambda: scrape(trimtab)["trimtab_change_queues"] == 0 and is_mended(aws, obj))
    aws.forget_calls()
    disturb(aws, other)
    ready(kube, net("later"))
    assert (aws.calls("sqs:*"), is_mended(aws, other)) == ([], False)


@pytest.mark.full
@pytest.mark.kinds("VPC.ec2.aws.m.upbound.io", "VPC.ec2.aws.upbound.io")
def test_a_queue_is_shared_only_among_those_that_name_it_and_may_read_it(kube, aws, unstarted_trimtab):
    trimtab = unstarted_trimtab.start(poll="6h", tenant_endpoints=aws.url)
    trimtab.configure("second")
    keys, configs = {name: aws.add_key() for name in ("red", "blue", "green")}, {}
    objects = {"default": net(), "second": net("second", providerConfigRef={"name": "second"})}
    for name, key in keys.items():
        kube.apply({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": name}})
        kube.apply(within(name, credentials_secret(key)))
        configs[name] = kube.apply(within(name, config(aws, name)))
        objects[name] = within(name, net(name), providerConfigRef={"kind": "ProviderConfig", "name": name})
    objects = dict(zip(objects, kube.wait_ready(kube.apply(list(objects.values()))), strict=True))
    own = Trail(aws, "greens")
    own.logging = False
    shared = Trail(aws)
    aws.fail("ReceiveMessage", "AccessDenied", times=None, when=lambda call: call.key == keys["blue"].id)
    follow(trimtab, shared.queue)
    follow(trimtab, own.queue, configs["green"])
    for each in (config(aws, "second"), configs["red"], configs["blue"]):
        kube.patch(each, annotate({QUEUE: shared.url}))
    wait_for(lambda: trimtab.logs("reading the change queue", name="red/red") and warnings(kube, configs["blue"]))
    assert len([call for call in aws.calls("ReceiveMessage") if call.status is None]) == 2

    for name in ("blue", "green", "default", "second", "red"):
        disturb(aws, objects[name])
    wait_for(lambda: all(is_mended(aws, objects[name]) for name in ("default", "second", "red")))
    wait_for(lambda: fates(trimtab) == {"unrelated": 2, "woke": 3, "own": 3})
    assert not is_mended(aws, objects["blue"])
    assert not is_mended(aws, objects["green"])

    forged = shared.events[2] | {"detail": shared.events[2]["detail"] | {"eventID": "forged"}}
    own.send(forged)
    own.send(shared.events[1])
    wait_for(lambda: is_mended(aws, objects["green"]) and own.left() == 0)
    assert (fates(trimtab)["unrelated"], fates(trimtab)["woke"]) == (3, 4)

    # The poller's successor is one of those that stood by.
    kube.patch(config(aws), annotate({QUEUE: None}))
    wait_for(lambda: scrape(trimtab)["trimtab_change_queues"] == 4)
    for count in (5, 6):  # the first may still reach the old poll
        disturb(aws, objects["second"])
        wait_for(lambda count=count: fates(trimtab)["woke"] == count)
