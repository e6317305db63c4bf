/* list.h - the kinds of kms, each after those that it refers to. */
