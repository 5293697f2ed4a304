-- The public views of format 1. They use only what stock SQLite has had since 3.37.
-- `verify` checks a file against the text of these statements, so that text must never change.

CREATE VIEW about (name, description, example) AS VALUES
  ('about',
   'This guide. A step is one move, and NULL means no solution. A board is its rows from the top, joined by /, with 1 a piece, 0 empty and # a wall. Reading views checks nothing: stepbase-gen verify does.',
   'SELECT name, description FROM about'),
  ('board_sets',
   'One row for each set: all boards with one size, walls, piece count and move rule.',
   'SELECT name, boards, diameter, mean_steps FROM board_sets'),
  ('board_distances',
   'The fewest steps for every ordered pair of a set. Always fix source or target: a full scan of 4x4-8 alone is 165 million rows and takes minutes. Use JOIN or a subquery, never LEFT JOIN, which scans it all.',
   'SELECT steps FROM board_distances WHERE set_name = ''4x4-8'' AND source = ''1111/0000/1110/0010'' AND target = ''1010/0101/1010/0101'''),
  ('board_histogram',
   'How many ordered pairs of a set lie at each number of steps.',
   'SELECT set_name, steps, pairs FROM board_histogram ORDER BY set_name, steps'),
  ('board_profiles',
   'How many targets lie at each number of steps from each board.',
   'SELECT steps, targets FROM board_profiles WHERE set_name = ''4x4-8'' AND board = ''1111/1111/0000/0000'''),
  ('boards',
   'Each board, with the steps to its farthest target and the mean over its targets.',
   'SELECT board, eccentricity, mean_steps FROM boards WHERE set_name = ''4x4-8'' ORDER BY mean_steps LIMIT 5'),
  ('multiples',
   'The smallest multiple of n with exactly m distinct digits. It is text, so order by length, multiple. Use JOIN or a subquery, never LEFT JOIN.',
   'SELECT m, multiple FROM multiples WHERE n = 23'),
  ('words',
   'Each word of each dictionary. Words with one component number have ladders between them. Eccentricity needs stepbase-gen words --histogram.',
   'SELECT word, degree FROM words WHERE length = 4 ORDER BY degree DESC LIMIT 5'),
  ('ladder_histogram',
   'How many ordered pairs of words of one length lie at each number of steps.',
   'SELECT dictionary, length, max(steps) AS longest FROM ladder_histogram GROUP BY 1, 2');

CREATE VIEW board_sets AS
SELECT name, height, width, walls, pieces, moves, boards, edges, components, diameter,
       distance_sum, mean_steps, has_distances
FROM internal_sets;

-- The symmetry that takes the source to its class's least board takes the target to an image,
-- whose value stands in that class's row.
CREATE VIEW board_distances AS
SELECT s.name AS set_name, a.board AS source, b.board AS target,
       (SELECT CASE s.hex_digits
          WHEN 1 THEN nullif(instr('123456789ABCDEF',
                                   substr(hex(substr(data, digit % 8000 / 2 + 1, 1)), digit % 2 + 1, 1)), 15)
          ELSE (SELECT nullif(instr('123456789ABCDEF', substr(byte, 1, 1)) * 16
                              + instr('123456789ABCDEF', substr(byte, 2, 1)), 255)
                FROM (SELECT hex(substr(data, digit % 8000 / 2 + 1, 1)) AS byte))
        END
        FROM (SELECT a.class_row * s.row_digits + s.hex_digits
                     * substr(b.images, a.symmetry * s.field_width + 1, s.field_width) AS digit)
        CROSS JOIN internal_distances ON key = (s.set_id << 40) + digit / 8000
       ) * (1 + s.halved) + (a.parity <> b.parity) AS steps
FROM internal_sets AS s
JOIN internal_boards AS a ON a.set_id = s.set_id
JOIN internal_boards AS b ON b.set_id = s.set_id;

CREATE VIEW board_histogram AS
SELECT s.name AS set_name, nullif(h.steps, -1) AS steps, h.pairs
FROM internal_sets AS s JOIN internal_board_histogram AS h USING (set_id);

CREATE VIEW board_profiles AS
SELECT * FROM (
  SELECT s.name AS set_name, b.board, nullif(h.steps, -1) AS steps,
         CAST(substr(c.profile, (h.steps + 1) * s.field_width + 1, s.field_width) AS INTEGER)
           AS targets
  FROM internal_sets AS s
  JOIN internal_boards AS b ON b.set_id = s.set_id
  JOIN internal_classes AS c ON c.key = (b.set_id << 40) + b.least
  JOIN internal_board_histogram AS h ON h.set_id = s.set_id)
WHERE targets > 0;

CREATE VIEW boards AS
SELECT s.name AS set_name, b.board, c.eccentricity, c.mean_steps
FROM internal_sets AS s
JOIN internal_boards AS b ON b.set_id = s.set_id
JOIN internal_classes AS c ON c.key = (b.set_id << 40) + b.least;

CREATE VIEW multiples AS
SELECT n, m,
       CASE WHEN cell = '' THEN NULL
            WHEN m = 1 THEN CAST(substr(cell, 3) AS INTEGER)
            ELSE length(cell) END AS length,
       CASE WHEN cell = '' THEN NULL
            WHEN m = 1 THEN printf('%.*c', CAST(substr(cell, 3) AS INTEGER), cell)
            ELSE cell END AS multiple
FROM (SELECT n, m, CASE m WHEN 1 THEN m1 WHEN 2 THEN m2 WHEN 3 THEN m3 WHEN 4 THEN m4
                          WHEN 5 THEN m5 WHEN 6 THEN m6 WHEN 7 THEN m7 WHEN 8 THEN m8
                          WHEN 9 THEN m9 ELSE m10 END AS cell
      FROM internal_multiples CROSS JOIN internal_digit_counts)
WHERE cell IS NOT NULL;

CREATE VIEW words AS
SELECT d.name AS dictionary, w.word, w.length, w.degree, w.component, w.eccentricity
FROM internal_dictionaries AS d JOIN internal_words AS w USING (dictionary_id);

CREATE VIEW ladder_histogram AS
SELECT d.name AS dictionary, h.length, nullif(h.steps, -1) AS steps, h.pairs
FROM internal_dictionaries AS d JOIN internal_ladder_histogram AS h USING (dictionary_id);
