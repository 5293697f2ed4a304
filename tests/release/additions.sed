# Takes off a record what has been added since release 1.0.0, which breaks no program. Anything else
# that differs is a broken promise.

# New keys: a hint's move, also in a cell of CSV, and a sample's detour.
s/,"+move"+:\[[0-9,]+\]//g
s/,"detour":[0-9]+//
# The reason after check's error.
/^(\{"valid":false|false,)/s/(to an empty cell|word of the list|not at the target); .*("\}?)$/\1\2/
# Its verdict on a malformed file.
/^\{"valid":false.*"error":"standard input line/d
# The views that `about` has gained.
/^(goals|goal_histogram|goal_distances|digit_multiples)$/d
# The column `slides`, which is last in CSV.
/^source,target,steps,via,.*,slides$/,/^\$ /s/,(slides|[UDLR]*)$//
