# The tests of plugins in Lua.
