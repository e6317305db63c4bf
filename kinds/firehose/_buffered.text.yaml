bufferingInterval: The most seconds for which records are gathered before they are delivered.
bufferingSize: The most MiB that are gathered.
