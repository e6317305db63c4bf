version: What the snapshot is called.
description: What is in it.
