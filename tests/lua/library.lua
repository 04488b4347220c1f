-- Prints what the functions of `string` and `table` make of seeded arguments, sound or not.

local PIECES = {
  "a", "b", "1", " ", ".", "%a", "%d", "%S", "%w", "%p", "%.", "[ab]", "[^a]", "[a-c%d]", "[]a]",
  "[a-]", "*", "*", "+", "-", "?", "(", ")", "()", "(a*)", "(.)", "%1", "%2", "%b()", "%baa",
  "%f[%w]", "%f[^a]", "^", "$", "%", "[", "]", "\0",
}
local LETTERS = {"a", "a", "b", "b", "c", "1", " ", "(", ")", ".", "]", "-", "\0", "\v", "\200"}
local REPLACEMENTS = {"x", "%0%0", "<%1>", "%2", "%%", "%", "", {a = "A", b = false}, string.upper}

local function show(name, done, ...)
  local words = table.pack(name, ...)
  for i = 1, words.n do
    words[i] = tostring(words[i]):gsub("[^ -~]", string.byte)
  end
  print(done and table.concat(words, "|") or name .. " fails")
end

local function all_matches(text, pattern, start)
  local found = {}
  for first, second in text:gmatch(pattern, start) do
    found[#found + 1] = first .. "," .. tostring(second)
  end
  return table.concat(found, ";")
end

local function after(change, ...)
  local list = {1, 2, 3, 4}
  local result = change(list, ...)
  return result == list or result, table.unpack(list, -1, 8)
end

local function tick()
  local seed = 1
  local function draw(count)
    seed = seed * 48271 % 2147483647
    return seed % count + 1
  end
  local function join(parts, most)
    local text = ""
    for _ = 2, draw(most + 1) do text = text .. parts[draw(#parts)] end
    return text
  end

  for _ = 1, 3000 do
    local text, pattern, start = join(LETTERS, 9), join(PIECES, 4), draw(9) - 5
    show("case", true, text, pattern, start)
    show("find", pcall(string.find, text, pattern, start, draw(9) == 1))
    show("match", pcall(string.match, text, pattern, start))
    show("gmatch", pcall(all_matches, text, pattern, start))
    show("gsub", pcall(string.gsub, text, pattern, REPLACEMENTS[draw(#REPLACEMENTS)], draw(5) - 1))
  end
  for a = -1, 6 do
    show("insert", pcall(after, table.insert, a, 9))
    show("append", pcall(after, table.insert, a))
    show("remove", pcall(after, table.remove, a))
    show("empty", pcall(table.remove, {}, a))
    for b = -1, 6 do
      show("concat", pcall(after, table.concat, ",", a, b))
      for c = 0, 4 do show("move", pcall(after, table.move, a, b, c)) end
    end
  end
end

return {tick = tick}
