from recordings.sources import Source, summaries

SOURCES = [
    Source("Pipe.pipes", "pipes", "DescribePipe", "", "[Name, Arn]", {"ListPipes": summaries("Pipes", Name="Name")})
]
