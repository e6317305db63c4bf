/* list.h - the kinds of sqs, each after those that it refers to. */
