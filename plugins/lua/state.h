/* The tables that the host keeps for a script. Each is unpacked from the host's bytes when a hook
 * first asks for it, and packed again when that hook returns. */
#pragma once

#include "vm.h"

/* The first three have defaults in the plugin's table. */
typedef enum { STATE_OBJECT, STATE_RULE, STATE_CONTACT, STATE_BLOCK, STATE_PAIR } StateKind;

enum { DECLARED_STATES = STATE_CONTACT + 1 };

/* Which table. It has no padding, since its bytes are a key. */
typedef struct {
  uint32_t kind, rule;
  CaromId holder;
  uint64_t key; /* a block's, or the other object of a pair or a contact */
} StateKey;

/* Takes the value on top of the stack, a table or nil, as what a kind of state starts as. */
void state_declare(lua_State *L, StateKind kind);

/* Pushes the table of the calling rule. */
int state_push(lua_State *L, StateKey key);

/* In `resume`: which table the save's bytes are, and that table, as the save has it. */
StateKey state_saved_key(const CaromCall *call);
void state_push_saved(lua_State *L);

/* Puts another table in its place. */
void state_replace(lua_State *L, StateKey key, int table);

/* Marks the start of a hook, for state_close(). */
lua_Integer state_open(lua_State *L);

/* Gives back to the host the tables that were first asked for since then. */
void state_close(lua_State *L, lua_Integer mark);
