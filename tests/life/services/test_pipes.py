"""What a pipe does beyond the common life, in virtual time."""

from life.shorthand import change, make, poll, shown, until

STREAM = "arn:aws:kinesis:us-east-1:123456789012:stream/orders"


def test_an_update_keeps_the_rest_of_a_sources_block(aws, subject):
    it, block = subject("pipes/pipe"), {"startingPosition": "LATEST"}
    make(
        it,
        initial={"sourceParameters": {"kinesisStreamParameters": {"parallelizationFactor": 4}}},
        source=STREAM,
        sourceParameters={"kinesisStreamParameters": block},
    )
    [call] = change(it, sourceParameters={"kinesisStreamParameters": {"batchSize": 7}})
    assert "StartingPosition" not in call.params["SourceParameters"]["KinesisStreamParameters"]
    assert shown(it)["sourceParameters"]["kinesisStreamParameters"]["parallelizationFactor"] == 4
    aws.forget_calls()
    it.patch({"sourceParameters": {"kinesisStreamParameters": {"startingPosition": "TRIM_HORIZON"}}})
    until(it, "Synced", "trimtab/replace")
    assert aws.writes() == []


def test_filters_compare_by_meaning(aws, subject):
    filters = [{"pattern": '{"a": ["x", "y"]}'}, {"pattern": '{"b": [1]}'}]
    make(it := subject("pipes/pipe"), sourceParameters={"filterCriteria": {"filter": filters}})
    same = {"FilterCriteria": {"Filters": [{"Pattern": '{"b":[1]}'}, {"Pattern": '{"a":["y","x"]}'}]}}
    aws.client("pipes").update_pipe(Name="example", RoleArn=it.spec["roleArn"], SourceParameters=same)
    assert poll(it) + poll(it) == []


def test_a_pipe_that_has_failed_says_why(aws, subject):
    make(it := subject("pipes/pipe"))
    [pipes] = aws.memory["pipes"].values()
    pipes["example"] |= {"CurrentState": "START_FAILED", "StateReason": "The queue is gone"}
    until(it, "Ready", "The queue is gone")
