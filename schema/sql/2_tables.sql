-- The private tables that format 2 adds; docs/format.md explains them.
-- A file is checked against the text of these statements, so that text must never change.

CREATE TABLE internal_goals (
  goal_id INTEGER PRIMARY KEY,
  name TEXT NOT NULL,
  goal TEXT NOT NULL,
  moves TEXT NOT NULL,
  boards INTEGER NOT NULL,
  farthest INTEGER NOT NULL,
  mean_steps REAL NOT NULL,
  has_rows INTEGER NOT NULL
) STRICT;

CREATE TABLE internal_goal_histogram (
  goal_id INTEGER NOT NULL,
  steps INTEGER NOT NULL,
  boards INTEGER NOT NULL,
  PRIMARY KEY (goal_id, steps)
) STRICT, WITHOUT ROWID;

CREATE TABLE internal_goal_boards (
  goal_id INTEGER NOT NULL,
  board TEXT NOT NULL,
  steps INTEGER NOT NULL,
  PRIMARY KEY (goal_id, board)
) STRICT, WITHOUT ROWID;

CREATE TABLE internal_large_counts (
  set_id INTEGER NOT NULL,
  name TEXT NOT NULL, -- edges, distance_sum, or the steps of a row of the histogram
  digits TEXT NOT NULL, -- of a count past 2^63, whose own column then holds -1
  PRIMARY KEY (set_id, name)
) STRICT, WITHOUT ROWID;

CREATE TABLE internal_digit_sets (
  table_id INTEGER PRIMARY KEY,
  base INTEGER NOT NULL,
  digits TEXT NOT NULL
) STRICT;

CREATE TABLE internal_digit_multiples (
  table_id INTEGER NOT NULL,
  n INTEGER NOT NULL,
  cell TEXT NOT NULL, -- empty: there is none. 7x3 is 777
  checksum INTEGER NOT NULL,
  PRIMARY KEY (table_id, n)
) STRICT, WITHOUT ROWID;
