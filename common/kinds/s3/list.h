/* list.h - the kinds of s3, each after those that it refers to. */
KIND(s3_bucket)
