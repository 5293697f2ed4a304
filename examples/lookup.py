import sqlite3
db = sqlite3.connect("file:stepbase.db?mode=ro", uri=True)
db.enable_load_extension(True)
db.load_extension("/usr/local/lib/stepbase/stepbase.so")
print(db.execute("SELECT stepbase_ladder_steps(?, ?)", ("cold", "warm")).fetchone()[0])
