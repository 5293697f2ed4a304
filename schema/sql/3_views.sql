-- The public views that format 3 adds or replaces. They use only what SQLite has had since 3.37.
-- `verify` checks a file against the text of these statements, so that text must never change.
--
-- Each computed column is a CAST, which gives it a type. Without one, steps = '20' finds nothing,
-- and programs such as Datasette send every filter as text.

CREATE VIEW about AS
SELECT CAST(column1 AS TEXT) AS name, CAST(column2 AS TEXT) AS description,
       CAST(column3 AS TEXT) AS example
FROM (VALUES
  ('about',
   'This guide. A step is one move, and NULL means no solution. A board is its rows from the top, joined by /, with 0 empty, # a wall, and digits and capitals kinds of piece. Reading views checks nothing: stepbase-gen verify does.',
   'SELECT name, description FROM about'),
  ('board_sets',
   'One row for each set: all boards with one size, walls, piece count and move rule.',
   'SELECT name, boards, diameter, mean_steps FROM board_sets'),
  ('board_distances',
   'The fewest steps for every ordered pair of a set. Always fix source or target: a full scan of 4x4-8 alone is 165 million rows and takes minutes. Use JOIN or a subquery, never LEFT JOIN, which scans it all.',
   'SELECT steps FROM board_distances WHERE set_name = ''4x4-8'' AND source = ''1111/0000/1110/0010'' AND target = ''1010/0101/1010/0101'''),
  ('board_histogram',
   'How many ordered pairs of a set lie at each number of steps. Past 2^63, pairs is rounded; exact_pairs never is.',
   'SELECT set_name, steps, pairs FROM board_histogram ORDER BY set_name, steps'),
  ('board_profiles',
   'How many targets lie at each number of steps from each board.',
   'SELECT steps, targets FROM board_profiles WHERE set_name = ''4x4-8'' AND board = ''1111/1111/0000/0000'''),
  ('boards',
   'Each board, with the steps to its farthest target and the mean over its targets.',
   'SELECT board, eccentricity, mean_steps FROM boards WHERE set_name = ''4x4-8'' ORDER BY mean_steps LIMIT 5'),
  ('multiples',
   'The smallest multiple of n with exactly m distinct digits. The column multiple is text, with every digit; compare and order by value, which is a number. Use JOIN or a subquery, never LEFT JOIN.',
   'SELECT m, multiple FROM multiples WHERE n = 23'),
  ('words',
   'Each word of each dictionary. Words with one component number have ladders between them. Eccentricity needs stepbase-gen words --histogram.',
   'SELECT word, degree FROM words WHERE length = 4 ORDER BY degree DESC LIMIT 5'),
  ('ladder_histogram',
   'How many ordered pairs of words of one length lie at each number of steps. The length is NULL where a step may add or remove a letter.',
   'SELECT dictionary, length, max(steps) AS longest FROM ladder_histogram GROUP BY 1, 2'),
  ('goals',
   'One row for each goal table: the steps between one board and all others. Boards counts those that can reach the goal.',
   'SELECT name, boards, farthest, mean_steps FROM goals'),
  ('goal_histogram',
   'How many boards lie at each number of steps from a goal.',
   'SELECT name, steps, boards FROM goal_histogram ORDER BY name, steps'),
  ('goal_distances',
   'The fewest steps from each board that can reach a goal. Reading a goal without has_rows is an error here; stepbase sql reads them all.',
   'SELECT board FROM goal_distances WHERE name = ''123/456/780'' AND steps = 31'),
  ('pattern_tables',
   'One row for each pattern of a pattern table, which guides searches to its goal. An entry is one way for those pieces to stand, and its steps count only their own moves.',
   'SELECT name, pieces, entries, farthest, mean_steps FROM pattern_tables'),
  ('digit_multiples',
   'The smallest multiple of n whose digits, in that base, are all from a set. The column multiple is text, with every digit; compare and order by value, which is a number.',
   'SELECT n, multiple FROM digit_multiples WHERE digits = ''01'' AND base = 10 AND n = 17'));

-- The symmetry that takes the source to its class's least board takes the target to an image,
-- whose value stands in that class's row.
CREATE VIEW board_distances AS
SELECT s.name AS set_name, a.board AS source, b.board AS target,
       CAST((SELECT CASE s.hex_digits
          WHEN 1 THEN nullif(instr('123456789ABCDEF',
                                   substr(hex(substr(data, digit % 8000 / 2 + 1, 1)), digit % 2 + 1, 1)), 15)
          ELSE (SELECT nullif(instr('123456789ABCDEF', substr(byte, 1, 1)) * 16
                              + instr('123456789ABCDEF', substr(byte, 2, 1)), 255)
                FROM (SELECT hex(substr(data, digit % 8000 / 2 + 1, 1)) AS byte))
        END
        FROM (SELECT a.class_row * s.row_digits + s.hex_digits
                     * substr(b.images, a.symmetry * s.field_width + 1, s.field_width) AS digit)
        CROSS JOIN internal_distances ON key = (s.set_id << 40) + digit / 8000
       ) * (1 + s.halved) + (a.parity <> b.parity) AS INTEGER) AS steps
FROM internal_sets AS s
JOIN internal_boards AS a ON a.set_id = s.set_id
JOIN internal_boards AS b ON b.set_id = s.set_id;

CREATE VIEW board_histogram AS
SELECT s.name AS set_name, CAST(nullif(h.steps, -1) AS INTEGER) AS steps,
       CAST(ifnull(c.digits, h.pairs) AS NUMERIC) AS pairs,
       CAST(ifnull(c.digits, h.pairs) AS TEXT) AS exact_pairs
FROM internal_sets AS s JOIN internal_board_histogram AS h USING (set_id)
LEFT JOIN internal_large_counts AS c ON c.set_id = s.set_id AND c.name = CAST(h.steps AS TEXT);

CREATE VIEW board_profiles AS
SELECT * FROM (
  SELECT s.name AS set_name, b.board, CAST(nullif(h.steps, -1) AS INTEGER) AS steps,
         CAST(substr(c.profile, (h.steps + 1) * s.field_width + 1, s.field_width) AS INTEGER)
           AS targets
  FROM internal_sets AS s
  JOIN internal_boards AS b ON b.set_id = s.set_id
  JOIN internal_classes AS c ON c.key = (b.set_id << 40) + b.least
  JOIN internal_board_histogram AS h ON h.set_id = s.set_id)
WHERE targets > 0;

CREATE VIEW ladder_histogram AS
SELECT d.name AS dictionary, CAST(nullif(h.length, 0) AS INTEGER) AS length,
       CAST(nullif(h.steps, -1) AS INTEGER) AS steps, h.pairs
FROM internal_dictionaries AS d JOIN internal_ladder_histogram AS h USING (dictionary_id);

-- A goal that is too large to have rows must fail, and not look empty. A view cannot call RAISE, so
-- it gives json_each a path that is malformed, which SQLite's error then quotes. For any other
-- goal, json_each has one row: the goal's id. The CROSS JOINs keep that test before the boards.
CREATE VIEW goal_distances AS
SELECT g.name, b.board, b.steps
FROM internal_goals AS g
CROSS JOIN json_each(g.goal_id, CASE WHEN g.has_rows THEN '$' ELSE
  'the goal ' || g.name || ' has too many boards for this view: read goal_distances in `stepbase sql`, or stepbase_goal_distances in the extension'
  END) AS checked
CROSS JOIN internal_goal_boards AS b ON b.goal_id = checked.value;

CREATE VIEW pattern_tables AS
SELECT name, goal, moves, pieces, entries, farthest, mean_steps FROM internal_patterns;

-- A number of 310 digits is infinite as a REAL, so `value` needs no more.
CREATE VIEW multiples AS
SELECT n, m,
       CAST(CASE WHEN cell = '' THEN NULL
                 WHEN m = 1 THEN substr(cell, 3)
                 ELSE length(cell) END AS INTEGER) AS length,
       CAST(CASE WHEN cell = '' THEN NULL
                 WHEN m = 1 THEN printf('%.*c', CAST(substr(cell, 3) AS INTEGER), cell)
                 ELSE cell END AS TEXT) AS multiple,
       CAST(CASE WHEN cell = '' THEN NULL
                 WHEN m = 1 THEN printf('%.*c', min(CAST(substr(cell, 3) AS INTEGER), 310), cell)
                 ELSE cell END AS NUMERIC) AS value
FROM (SELECT n, m, CASE m WHEN 1 THEN m1 WHEN 2 THEN m2 WHEN 3 THEN m3 WHEN 4 THEN m4
                          WHEN 5 THEN m5 WHEN 6 THEN m6 WHEN 7 THEN m7 WHEN 8 THEN m8
                          WHEN 9 THEN m9 ELSE m10 END AS cell
      FROM internal_multiples CROSS JOIN internal_digit_counts)
WHERE cell IS NOT NULL;

-- Of several tables with the same digits, the first that has an n gives its row. In a base other
-- than 10, `value` is added up digit by digit, and SQLite turns to REAL when an INTEGER overflows.
CREATE VIEW digit_multiples AS
SELECT base, digits, n, length, multiple,
       CAST(CASE WHEN length > 1024 THEN 9e999
                 WHEN base = 10 THEN multiple
                 ELSE (WITH RECURSIVE prefix (size, number) AS (
                         SELECT 0, 0
                         UNION ALL SELECT size + 1, number * base + substr(multiple, size + 1, 1)
                         FROM prefix WHERE size < length)
                       SELECT number FROM prefix WHERE size = length) END AS NUMERIC) AS value
FROM (SELECT s.base, s.digits, m.n,
             CAST(CASE WHEN cell GLOB '?x*' THEN substr(cell, 3) ELSE nullif(length(cell), 0) END
                  AS INTEGER) AS length,
             CAST(CASE WHEN cell GLOB '?x*' THEN printf('%.*c', CAST(substr(cell, 3) AS INTEGER), cell)
                       ELSE nullif(cell, '') END AS TEXT) AS multiple
      FROM internal_digit_sets AS s JOIN internal_digit_multiples AS m USING (table_id)
      WHERE NOT EXISTS (
        SELECT 1 FROM internal_digit_sets AS older
        CROSS JOIN internal_digit_multiples AS twin ON twin.table_id = older.table_id AND twin.n = m.n
        WHERE older.table_id < s.table_id AND older.base = s.base AND older.digits = s.digits));
