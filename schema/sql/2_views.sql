-- The public views that format 2 adds or replaces. They use only what SQLite has had since 3.37.
-- `verify` checks a file against the text of these statements, so that text must never change.

CREATE VIEW about (name, description, example) AS VALUES
  ('about',
   'This guide. A step is one move, and NULL means no solution. A board is its rows from the top, joined by /, with 0 empty, # a wall, and 1 to 9 and A to F kinds of piece. Reading views checks nothing: stepbase-gen verify does.',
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
   'The smallest multiple of n with exactly m distinct digits. It is text, so order by length, multiple. Use JOIN or a subquery, never LEFT JOIN.',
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
   'The fewest steps from each board that can reach a goal. Only goals with has_rows are here; stepbase sql has them all.',
   'SELECT board FROM goal_distances WHERE name = ''123/456/780'' AND steps = 31'),
  ('digit_multiples',
   'The smallest multiple of n whose digits, in that base, are all from a set. It is text, so order by length, multiple.',
   'SELECT n, multiple FROM digit_multiples WHERE digits = ''01'' AND base = 10 AND n = 17');

-- A count that passes 2^63 becomes REAL, and its exact_ column has every digit.
CREATE VIEW board_sets AS
SELECT s.name, height, width, walls, pieces, moves, boards,
       CAST(ifnull(e.digits, edges) AS NUMERIC) AS edges, components, diameter,
       CAST(ifnull(d.digits, distance_sum) AS NUMERIC) AS distance_sum, mean_steps, has_distances,
       CAST(ifnull(d.digits, distance_sum) AS TEXT) AS exact_distance_sum
FROM internal_sets AS s
LEFT JOIN internal_large_counts AS e ON e.set_id = s.set_id AND e.name = 'edges'
LEFT JOIN internal_large_counts AS d ON d.set_id = s.set_id AND d.name = 'distance_sum';

CREATE VIEW board_histogram AS
SELECT s.name AS set_name, nullif(h.steps, -1) AS steps,
       CAST(ifnull(c.digits, h.pairs) AS NUMERIC) AS pairs,
       CAST(ifnull(c.digits, h.pairs) AS TEXT) AS exact_pairs
FROM internal_sets AS s JOIN internal_board_histogram AS h USING (set_id)
LEFT JOIN internal_large_counts AS c ON c.set_id = s.set_id AND c.name = CAST(h.steps AS TEXT);

CREATE VIEW goals AS
SELECT name, goal, moves, boards, farthest, mean_steps, has_rows FROM internal_goals;

CREATE VIEW goal_histogram AS
SELECT g.name, h.steps, h.boards
FROM internal_goals AS g JOIN internal_goal_histogram AS h USING (goal_id);

CREATE VIEW goal_distances AS
SELECT g.name, b.board, b.steps
FROM internal_goals AS g JOIN internal_goal_boards AS b USING (goal_id);

CREATE VIEW digit_multiples AS
SELECT s.base, s.digits, m.n,
       CAST(CASE WHEN cell GLOB '?x*' THEN substr(cell, 3) ELSE nullif(length(cell), 0) END
            AS INTEGER) AS length,
       CAST(CASE WHEN cell GLOB '?x*' THEN printf('%.*c', CAST(substr(cell, 3) AS INTEGER), cell)
                 ELSE nullif(cell, '') END AS TEXT) AS multiple
FROM internal_digit_sets AS s JOIN internal_digit_multiples AS m USING (table_id);

CREATE VIEW ladder_histogram AS
SELECT d.name AS dictionary, CAST(nullif(h.length, 0) AS INTEGER) AS length,
       nullif(h.steps, -1) AS steps, h.pairs
FROM internal_dictionaries AS d JOIN internal_ladder_histogram AS h USING (dictionary_id);
