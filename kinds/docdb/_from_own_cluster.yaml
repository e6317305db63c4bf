like: from_cluster
beforeCreate:
  - { if: raw.source and not raw.source.Engine = docdb, refuse: "the source is no cluster of DocumentDB" }
