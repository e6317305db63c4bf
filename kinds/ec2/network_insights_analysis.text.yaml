networkInsightsPathId: The path.
filterInArns: Resources that the way must pass through.
waitForCompletion: With false, the object is Ready while the analysis still runs.
pathFound: Whether packets get through.
explanations: Why they do not.
forwardPathComponents: What they pass on the way there.
returnPathComponents: What they pass on the way back.
