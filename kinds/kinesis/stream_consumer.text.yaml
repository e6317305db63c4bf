name: The consumer's name, which is unique in its stream.
streamArn: The stream that it reads.
