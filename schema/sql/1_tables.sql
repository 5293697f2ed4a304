-- The private tables of format 1; docs/format.md explains them.
-- A file is checked against the text of these statements, so that text must never change.

CREATE TABLE internal_manifest (
  id INTEGER PRIMARY KEY,
  json TEXT NOT NULL,
  checksum INTEGER NOT NULL
) STRICT;

CREATE TABLE internal_sets (
  set_id INTEGER PRIMARY KEY,
  name TEXT NOT NULL,
  shape TEXT NOT NULL,
  height INTEGER NOT NULL,
  width INTEGER NOT NULL,
  walls INTEGER NOT NULL,
  pieces INTEGER NOT NULL,
  moves TEXT NOT NULL,
  boards INTEGER NOT NULL,
  edges INTEGER NOT NULL,
  components INTEGER NOT NULL,
  diameter INTEGER NOT NULL,
  distance_sum INTEGER NOT NULL,
  mean_steps REAL NOT NULL,
  has_distances INTEGER NOT NULL,
  hex_digits INTEGER NOT NULL, -- of one stored value: 1 or 2
  halved INTEGER NOT NULL,     -- 1 if a value leaves out the bit that parity gives
  row_digits INTEGER NOT NULL, -- hex digits from one class's row to the next
  field_width INTEGER NOT NULL -- of each number in images and profile
) STRICT;

CREATE TABLE internal_board_histogram (
  set_id INTEGER NOT NULL,
  steps INTEGER NOT NULL, -- -1: no solution
  pairs INTEGER NOT NULL,
  PRIMARY KEY (set_id, steps)
) STRICT, WITHOUT ROWID;

CREATE TABLE internal_boards (
  set_id INTEGER NOT NULL,
  board TEXT NOT NULL,
  least INTEGER NOT NULL,     -- the number of its class's least board
  class_row INTEGER NOT NULL,
  symmetry INTEGER NOT NULL,  -- the first that takes it to that board
  parity INTEGER NOT NULL,
  images TEXT NOT NULL,       -- the number of its image under each symmetry
  PRIMARY KEY (set_id, board)
) STRICT, WITHOUT ROWID;

CREATE TABLE internal_classes (
  key INTEGER PRIMARY KEY, -- (set_id << 40) + least
  class_row INTEGER NOT NULL,
  eccentricity INTEGER NOT NULL,
  mean_steps REAL NOT NULL,
  profile TEXT NOT NULL,   -- how many boards are out of reach, then at 0, 1, 2... steps
  checksum INTEGER NOT NULL
) STRICT;

CREATE TABLE internal_distances (
  key INTEGER PRIMARY KEY, -- (set_id << 40) + chunk
  data BLOB NOT NULL,      -- the set's rows, end to end, cut every 4000 bytes
  checksum INTEGER NOT NULL
) STRICT;

CREATE TABLE internal_multiples (
  n INTEGER PRIMARY KEY,
  m1 TEXT, -- NULL: not computed. Empty: there is none. 7x3 is 777
  m2 TEXT, m3 TEXT, m4 TEXT, m5 TEXT, m6 TEXT, m7 TEXT, m8 TEXT, m9 TEXT, m10 TEXT,
  checksum INTEGER NOT NULL
) STRICT;

CREATE TABLE internal_digit_counts (
  m INTEGER PRIMARY KEY
) STRICT;

CREATE TABLE internal_dictionaries (
  dictionary_id INTEGER PRIMARY KEY,
  name TEXT NOT NULL
) STRICT;

CREATE TABLE internal_word_lists (
  key INTEGER PRIMARY KEY, -- (dictionary_id << 40) + length
  words TEXT NOT NULL      -- sorted, each followed by a line feed
) STRICT;

CREATE TABLE internal_words (
  dictionary_id INTEGER NOT NULL,
  word TEXT NOT NULL,
  length INTEGER NOT NULL,
  degree INTEGER NOT NULL,
  component INTEGER NOT NULL,
  eccentricity INTEGER,
  PRIMARY KEY (dictionary_id, word)
) STRICT, WITHOUT ROWID;

CREATE TABLE internal_ladder_histogram (
  dictionary_id INTEGER NOT NULL,
  length INTEGER NOT NULL,
  steps INTEGER NOT NULL, -- -1: no solution
  pairs INTEGER NOT NULL,
  PRIMARY KEY (dictionary_id, length, steps)
) STRICT, WITHOUT ROWID;
