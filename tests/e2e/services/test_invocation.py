"""An Invocation with the real executor and journal."""

import json

from e2e.shorthand import at_provider, binding, managed, ready
from life.example import load
from rig.front import functions

KIND = "Invocation.lambda.aws.upbound.io"


def test_a_function_that_outlasts_the_call_timeout_runs_once_and_leaves_nothing_behind(kube, aws, unstarted_trimtab):
    trimtab, code = unstarted_trimtab, load("lambda/function").manifest["spec"]["forProvider"]
    aws.client("lambda").create_function(
        FunctionName="slow",
        Role="arn:aws:iam::123456789012:role/code",
        Code={"S3Bucket": code["s3Bucket"], "S3Key": code["s3Key"]},
        Runtime="python3.12",
        Handler="a.b",
    )
    functions.control(aws)["result"] = '"the-token-that-it-made"'
    aws.delay("Invoke", 6)
    trimtab.start(kinds=KIND, call_timeout="4s", debug=True)
    obj = ready(kube, managed(KIND, "migrate", region="us-east-1", functionName="slow", input='"the-token-for-it"'))
    assert (len(aws.writes("Invoke")), at_provider(obj)["result"]) == (1, '"the-token-that-it-made"')
    trimtab.stop()
    stored = b"".join(file.read_bytes() for file in trimtab.state_dir.rglob("*") if file.is_file())
    assert b"migrate" in stored
    assert b"the-token" not in stored
    assert "the-token" not in json.dumps([binding(obj), kube.events(obj)]) + trimtab.output()
