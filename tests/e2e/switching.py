"""What the tests of `trimtab switch` share. The service sns is switched, and sqs stays with upstream."""

import contextlib
import json
import signal
import threading
import time

from e2e import upstream
from e2e.shorthand import managed
from rig import helm, wait_for
from rig.cleanup import CRD
from rig.cluster import NAMESPACE
from rig.front import REGION
from rig.kube import ApiError
from rig.process import TOOLS, Process

TOPIC, SUBSCRIPTION = "Topic.sns.aws.upbound.io", "TopicSubscription.sns.aws.upbound.io"
QUEUE = "Queue.sqs.aws.upbound.io"
TOPICS, QUEUES = "topics.sns.aws.upbound.io", "queues.sqs.aws.upbound.io"
PROVIDER, REVISION = "Provider.pkg.crossplane.io", "ProviderRevision.pkg.crossplane.io"
SNS = "provider-aws-sns"
OURS = {"trimtab-offered", "trimtab-optional"}


@contextlib.contextmanager
def repeating(act):
    """Calls `act` ten times a second in a thread. What it raises, but for a lost race, fails the test."""
    stop, failures = threading.Event(), []

    def repeat():
        while not stop.wait(0.1):
            try:
                act()
            except ApiError as error:
                failures.extend([] if error.status in (404, 409) else [error])
            except Exception as error:
                failures.append(error)

    thread = threading.Thread(target=repeat)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join()
    assert not failures, failures[:3]


@contextlib.contextmanager
def controllers(cluster, *more):
    names = ["deployment-controller", "replicaset-controller", "serviceaccount-controller", *more]
    argv = [TOOLS / "kube-controller-manager", f"--controllers={','.join(names)}", "--leader-elect=false"]
    process = Process(
        [*argv, "--secure-port=0", "--kubeconfig", cluster.kubeconfig("admin")], cluster.folder / "kcm.log"
    )
    try:
        yield
    finally:
        process.stop()


class Pods:
    """Stands in for the kubelet, and for the program in upstream's pod for sns.

    While that pod lives, which it does for a second after its deletion, it keeps writing a display name that the spec
    does not have. So a trimtab that managed the topic then would write too.
    """

    def __init__(self, kube, aws):
        self.kube, self.aws = kube, aws
        self.topic = None
        self.held = False  # a deleted pod lives on
        self._deleted = {}
        self._writes = None  # how many trimtab had made when the pod began

    def alive(self):
        return [pod for pod in self.kube.list("Pod", NAMESPACE) if pod["metadata"]["name"].startswith(SNS)]

    def tick(self):
        writes, categories = len(self.aws.writes()), categories_of(self.kube, TOPICS)
        if self.alive():
            assert self._writes in (None, writes), f"both providers wrote: {self.aws.writes()[-1]}"
            assert self._writes is None or not categories & OURS, "upstream's pod lives, and its CRD is trimtab's"
            self._writes = writes
            if self.topic:
                change = {"AttributeName": "DisplayName", "AttributeValue": "upstream's"}
                self.aws.client("sns").set_topic_attributes(TopicArn=self.topic, **change)
        else:
            self._writes = None
        for pod in self.kube.list("Pod", NAMESPACE):
            self._run(pod)

    def _run(self, pod):
        name = pod["metadata"]["name"]
        path = f"/api/v1/namespaces/{NAMESPACE}/pods/{name}"
        if "deletionTimestamp" in pod["metadata"]:
            if time.monotonic() - self._deleted.setdefault(name, time.monotonic()) > 1 and not self.held:
                self.kube.request("DELETE", path, gracePeriodSeconds=0)
        elif not pod["spec"].get("nodeName"):
            self.kube.request("POST", f"{path}/binding", {"metadata": {"name": name}, "target": {"name": "node"}})
        elif pod["status"]["phase"] != "Running":
            status = {"phase": "Running", "conditions": [{"type": "Ready", "status": "True"}]}
            self.kube.patch(pod, {"status": status}, subresource="status")


def categories_of(kube, name):
    head = kube.get(CRD, name)
    return set(head["spec"]["names"]["categories"]) if head else set()


def start_beside(group, kinds):
    """With the rights that the chart gives for that."""
    group.cluster.grant(helm.render(kinds=kinds, beside=True))
    return group.start(kinds=",".join(kinds), install_crds=True, beside=True, wait=False)


def leave_objects(kube, aws, pods):
    """A queue, a topic, and a subscription that refers to both and that upstream has not come to yet."""
    sqs, sns = aws.client("sqs"), aws.client("sns")
    url = sqs.create_queue(QueueName="orders")["QueueUrl"]
    arn = sqs.get_queue_attributes(QueueUrl=url, AttributeNames=["QueueArn"])["Attributes"]["QueueArn"]
    queue = managed(QUEUE, "orders", region=REGION, name="orders", delaySeconds=7)
    topic = managed(TOPIC, "events", region=REGION, displayName="Events")
    tags = upstream.default_tags(topic)
    pods.topic = sns.create_topic(
        Name="events", Attributes={"DisplayName": "upstream's"}, Tags=[{"Key": k, "Value": v} for k, v in tags.items()]
    )["TopicArn"]
    references = {"topicArnRef": {"name": "events"}, "endpointRef": {"name": "orders"}}
    return [
        upstream.leave(kube, queue, url, at_provider={"id": url, "arn": arn, "url": url}),
        upstream.leave(kube, topic, "events", at_provider={"id": pods.topic, "arn": pods.topic}, late={"tags": tags}),
        kube.apply(managed(SUBSCRIPTION, "feed", region=REGION, protocol="sqs", **references)),
    ]


def display_name(aws, pods):
    return aws.client("sns").get_topic_attributes(TopicArn=pods.topic)["Attributes"]["DisplayName"]


class Command:
    """`trimtab switch` as the admin, with `folder` for what it saves."""

    def __init__(self, group, folder):
        self.group, self.folder = group, folder
        self._kubeconfig = group.cluster.kubeconfig("admin")

    def __call__(self, *args, kubeconfig=None):
        flags = ["--kubeconfig", kubeconfig or self._kubeconfig, "--save-dir", self.folder, "--timeout", "90s"]
        return self.group.command("switch", *flags, *args, timeout=240)

    def review(self, service="sns", **options):
        done = self(service, "-o", "json", **options)
        assert done.stdout, done.stderr
        [review] = json.loads(done.stdout)["packages"]
        return review

    def killed_at(self, write, *args):
        """Returns None if it was killed after that many writes, and otherwise how it ended."""
        (self.folder / "armed").write_text(f"switch write made\n{write}")
        env, self.group.env = self.group.env, self.group.env | {"TRIMTAB_CRASH_DIR": str(self.folder)}
        try:
            done = self(*args)
        finally:
            self.group.env = env
        return None if done.returncode == -signal.SIGKILL else done

    def limp(self, *args):
        """Kills it after each write and runs it again, to its end. Returns the number of kills."""
        for kills in range(200):
            if done := self.killed_at(1, *args):
                assert done.returncode == 0, done.stdout + done.stderr
                return kills
        raise AssertionError("it never ends")


def identities(kube):
    """The UID of every CRD of upstream's, and of every object of the kinds in use."""
    crds = [crd for crd in kube.list(CRD) if crd["spec"]["group"].endswith("upbound.io")]
    found = [*crds, *(obj for kind in (QUEUE, TOPIC, SUBSCRIPTION) for obj in kube.list(kind))]
    return {obj["metadata"]["name"]: (obj["metadata"]["uid"], "deletionTimestamp" in obj["metadata"]) for obj in found}


def assert_taken_over(kube, aws, pods):
    """trimtab has mended the topic, followed a reference into upstream's service, and left that service alone."""
    wait_for(lambda: display_name(aws, pods) == "Events")
    queue = kube.get(QUEUE, "orders")
    subscription = kube.wait_ready(kube.get(SUBSCRIPTION, "feed"))
    assert subscription["spec"]["forProvider"]["endpoint"] == queue["status"]["atProvider"]["arn"]
    assert "trimtab/binding" not in queue["metadata"]["annotations"]
    assert aws.calls("sqs:*") == aws.calls("sqs:Get*") + aws.calls("sqs:List*")
    assert not pods.alive()
