/* list.h - the kinds of elasticache, each after those that it refers to. */
