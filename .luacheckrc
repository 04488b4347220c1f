std = "lua54"
max_line_length = 100
read_globals = {"carom"}
globals = {"carom.contact_state"}

-- A hook takes its arguments by place, so it may have to name one that it has no use for.
unused_args = false

files["data/lua/carom.d.lua"] = {globals = {"carom"}, unused = false}
