-- Keeps a count in each kind of state, and shows their sum in a counter.
return {
  state = {calls = 0},
  rule_state = {calls = 0},
  contact_state = {calls = 0},
  resume = function(state) state.calls = state.calls or 0 end,
  contact = function(self, other)
    for _, kept in ipairs{self.state, carom.rule_state, carom.contact_state,
                          carom.block(self, "notes"), self:pair_block(other)} do
      kept.calls = (kept.calls or 0) + 1
      kept.last = {who = other, what = other.type}
      carom.add("calls", kept.calls)
    end
  end,
}
