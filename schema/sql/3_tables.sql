-- The private tables that format 3 adds; docs/format.md explains them.
-- A file is checked against the text of these statements, so that text must never change.

CREATE TABLE internal_patterns (
  table_id INTEGER NOT NULL,
  pattern INTEGER NOT NULL,
  name TEXT NOT NULL,
  goal TEXT NOT NULL,
  moves TEXT NOT NULL,
  pieces TEXT NOT NULL,
  entries INTEGER NOT NULL,
  farthest INTEGER NOT NULL,
  mean_steps REAL NOT NULL,
  PRIMARY KEY (table_id, pattern)
) STRICT, WITHOUT ROWID;
