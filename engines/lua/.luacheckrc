std = "lua51"
files["example"] = { std = "luajit+love" }
-- Declarations for the language server, whose functions have no bodies.
files["types"] = { unused_args = false, max_line_length = false }
