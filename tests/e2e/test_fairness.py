"""Slow and throttled accounts, beside others."""

import signal

from e2e.shorthand import ready, vpc
from rig import wait_for
from rig.front import OTHER_ACCOUNT
from rig.managed import ec2_object

MORE_THAN_ALL_PASSES = 520
MORE_THAN_ALL_CALLS = 40


def test_a_stalled_account_and_a_stalled_region_do_not_starve_the_rest(kube, aws, unstarted_trimtab):
    trimtab = unstarted_trimtab
    trimtab.install_crds()
    trimtab.configure("slow", key=aws.add_key(OTHER_ACCOUNT))
    account = aws.hold("*", times=None, when=lambda call: call.account == OTHER_ACCOUNT)
    region = aws.hold("CreateVpc", times=None, when=lambda call: call.region == "eu-west-1")
    for n in range(MORE_THAN_ALL_PASSES):
        kube.create(ec2_object("InternetGateway", f"account-{n}", config="slow"))
    trimtab.start(call_timeout="10m", poll="10m")
    account.wait()
    kube.apply([vpc(f"region-{n}", region="eu-west-1") for n in range(MORE_THAN_ALL_CALLS)])
    region.wait(20)

    ready(kube, vpc("healthy"))
    assert [call.region for call in aws.writes("CreateVpc", executed=True)] == ["us-east-1"]
    assert not trimtab.logs("cannot reconcile"), "the healthy object had to wait for a stalled call to time out"
    trimtab.stop(signal.SIGKILL)


def test_a_throttled_account_is_paced_across_executors_and_alone(kube, aws, unstarted_trimtab):
    trimtab = unstarted_trimtab.start(executors=4, call_timeout="60s", poll="10m")
    trimtab.configure("other", key=aws.add_key(OTHER_ACCOUNT))
    shut = aws.throttle("CreateInternetGateway", times=None, when=lambda call: call.account == OTHER_ACCOUNT)
    bucket = aws.limit("CreateInternetGateway", burst=5, rate=10)
    kube.apply([ec2_object("InternetGateway", f"shut-{n}", config="other") for n in range(20)])
    shut.wait()

    gateways = kube.apply([ec2_object("InternetGateway", f"paced-{n}") for n in range(60)])
    kube.wait_ready(gateways)
    assert len(aws.writes("CreateInternetGateway", executed=True)) == len(gateways)
    # Unpaced, each would be tried many times a second. Paced, only the first wave and a few probes are turned away.
    assert bucket.hits < len(gateways) * 1.5
    assert shut.hits < 60
    trimtab.stop(signal.SIGKILL)


def test_a_frozen_executor_costs_only_the_calls_that_it_took(kube, aws, trimtab):
    trimtab.kill("executor", signal.SIGSTOP, only=1)
    kube.wait_ready(kube.apply([vpc(f"net{n}") for n in range(6)]))
    trimtab.kill("executor", signal.SIGCONT)
    wait_for(lambda: len(trimtab.logs("executor joined")) >= 3, what="the executor to come back")
    assert len(aws.writes("CreateVpc")) == 6
