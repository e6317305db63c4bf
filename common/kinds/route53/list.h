/* list.h - the kinds of route53, each after those that it refers to. */
