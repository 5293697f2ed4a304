-- What a part file has beside the empty tables and views of format 1: finished blocks of work.

CREATE TABLE internal_blocks (
  job INTEGER NOT NULL,     -- the checksum of the job's key, which the manifest lists
  block INTEGER NOT NULL,
  record INTEGER NOT NULL,
  records INTEGER NOT NULL, -- in this block
  payload BLOB NOT NULL,
  checksum INTEGER NOT NULL,
  PRIMARY KEY (job, block, record)
) STRICT;
