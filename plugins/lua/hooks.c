#include "hooks.h"

#include "calls/calls.h"
#include "freeze.h"
#include "state.h"
#include "with.h"

#include <string.h>

/* What a hook is called with. */
typedef enum {
  ABOUT_DRAFT,  /* with */
  ABOUT_RULE,   /* with */
  ABOUT_ONE,    /* self, with */
  ABOUT_PAIR,   /* self, other, with */
  ABOUT_HIT,    /* self, with, hit */
  ABOUT_DEATH,  /* self, with, cause, hit */
  ABOUT_BEND,   /* self, with, cause, other */
  ABOUT_MOVERS, /* movers, with */
  ABOUT_SAVED,  /* state, with, saved */
} About;

/* Each hook: its kind, its name here and in the descriptor, its arguments, and its verdict. */
#define HOOKS(HOOK)                                                                                \
  HOOK(CONFIGURE, configure, DRAFT, PASS)                                                          \
  HOOK(BORN, born, ONE, PASS)                                                                      \
  HOOK(PULSE, pulse, RULE, PASS)                                                                   \
  HOOK(TICK, tick, ONE, PASS)                                                                      \
  HOOK(ADMIT, admit, PAIR, REFUSE)                                                                 \
  HOOK(CONTACT, contact, PAIR, DONE)                                                               \
  HOOK(JOSTLE, jostle, PAIR, PASS)                                                                 \
  HOOK(END, end, PAIR, PASS)                                                                       \
  HOOK(GUARD, guard, HIT, BLOCK)                                                                   \
  HOOK(HURT, hurt, HIT, PASS)                                                                      \
  HOOK(DEATH, death, DEATH, PASS)                                                                  \
  HOOK(MOVE, move, MOVERS, PASS)                                                                   \
  HOOK(REROUTE, reroute, MOVERS, PASS)                                                             \
  HOOK(BEND, bend, BEND, PASS)                                                                     \
  HOOK(RESUME, resume, SAVED, PASS)

#define COUNT(...) +1 /* NOLINT(bugprone-macro-parentheses) */

enum { HOOK_KINDS = 2 HOOKS(COUNT) }; /* with `open` and `close`, which no script has */

#define WORD(kind, name, about, verdict) [CAROM_HOOK_##kind] = #name,
#define SHAPE(kind, name, about, verdict)                                                          \
  [CAROM_HOOK_##kind] = {offsetof(CaromPlugin, name), ABOUT_##about, CAROM_##verdict},

const char *const hook_words[] = {
    [CAROM_HOOK_OPEN] = "", [CAROM_HOOK_CLOSE] = "", HOOKS(WORD)[HOOK_KINDS] = NULL};

static const struct {
  size_t offset;
  About about;
  CaromVerdict verdict;
} hooks[HOOK_KINDS] = {HOOKS(SHAPE)};

static int call_unhook(lua_State *L)
{
  Args args = args_of(L);

  carom_unhook(args.call, (CaromHookKind)arg_choice(&args, hook_words));
  return 0;
}

const luaL_Reg hook_calls[] = {CALL(unhook), {NULL}};

/* ---- Arguments and answers ------------------------------------------------------------------- */

static void push_hit(lua_State *L, const CaromHit *hit)
{
  if (!hit) {
    lua_pushnil(L);
    return;
  }
  lua_createtable(L, 0, 8);
  SET(L, "from", origin, hit->from);
  SET(L, "source", object, hit->from.source);
  SET(L, "target", object, hit->target);
  SET(L, "kind", text, hit->kind);
  SET(L, "asked", number, hit->asked);
  SET(L, "amount", number, hit->amount);
  SET(L, "lost", number, hit->lost);
  SET(L, "rule", count, hit->rule);
}

static void push_saved(lua_State *L, const CaromCall *call)
{
  const char *const *kinds = WORDS("state", "rule_state", "contact_state", "block", "pair_block");

  lua_createtable(L, 0, 2);
  SET(L, "kind", text, kinds[state_saved_key(call).kind]);
  SET(L, "version", count, call->saved->version);
}

/* Pushes the argument that the hook may change, or nil. */
static void push_changeable(lua_State *L, const CaromCall *call, About about, int arity)
{
  if (about == ABOUT_DRAFT)
    with_push_draft(L);
  else if (about == ABOUT_MOVERS)
    movers_push(L);
  else
    push_hit(L, about == ABOUT_HIT && arity > 2 ? call->hit : NULL);
}

static void take_changes(lua_State *L, CaromCall *call, About about, int changeable)
{
  Args args = {L, call}, field;

  if (lua_isnil(L, changeable))
    return;
  if (about == ABOUT_DRAFT)
    with_take_draft(L, changeable);
  else if (about == ABOUT_MOVERS)
    movers_take(L, changeable);
  if (call->hook != CAROM_HOOK_GUARD)
    return;
  call->hit->amount = arg_number(args_field(&field, &args, changeable, "amount"));
  if (call->hit->amount < 0)
    luaL_error(L, "its guard made the amount of a hit negative");
}

static void push_arguments(lua_State *L, const CaromCall *call, About about, int arity,
                           int changeable)
{
  if (about == ABOUT_DRAFT || about == ABOUT_MOVERS)
    lua_pushvalue(L, changeable);
  else if (about == ABOUT_SAVED)
    state_push_saved(L);
  else if (about != ABOUT_RULE)
    push_object(L, call->self);
  if (about == ABOUT_PAIR)
    push_object(L, call->other);
  if (about != ABOUT_DRAFT)
    with_push(L, call->params);
  if (about == ABOUT_DEATH || about == ABOUT_BEND)
    push_text(L, call->cause);
  if (about == ABOUT_HIT)
    lua_pushvalue(L, changeable);
  else if (about == ABOUT_DEATH)
    push_hit(L, arity > 3 ? call->hit : NULL);
  else if (about == ABOUT_BEND)
    push_object(L, call->other);
  else if (about == ABOUT_SAVED)
    push_saved(L, call);
}

/* A hook may end with `return self:hit(...)`, so only one that has a verdict is held to it. */
static CaromVerdict read_verdict(lua_State *L, CaromHookKind kind)
{
  const char *const *words = WORDS("pass", "refuse", "block", "done", "relay");
  CaromVerdict own = hooks[kind].verdict;
  int type = lua_type(L, -1);

  if (own == CAROM_PASS || type == LUA_TNIL || (own == CAROM_DONE && type != LUA_TSTRING))
    return CAROM_PASS;
  if (type == LUA_TBOOLEAN && own == CAROM_REFUSE)
    return lua_toboolean(L, -1) ? CAROM_PASS : own;
  if (!lua_toboolean(L, -1))
    return CAROM_PASS;

  int said = type == LUA_TSTRING ? words_find(words, lua_tostring(L, -1)) : -1;
  bool may_relay = kind == CAROM_HOOK_GUARD;

  if (said != CAROM_PASS && said != (int)own && !(may_relay && said == CAROM_RELAY))
    luaL_error(L, "`%s` may return \"%s\"%s or nothing", hook_words[kind], words[own],
               may_relay ? ", \"relay\"" : "");
  return (CaromVerdict)said;
}

/* ---- Running --------------------------------------------------------------------------------- */

static void declare_literals(lua_State *L, CaromCall *call)
{
  const GArray *literals = vm_of(L)->script->source.literals;

  for (guint i = 0; i < literals->len; i++) {
    const Literal *literal = &g_array_index(literals, Literal, i);

    carom_declare(call, literal->role, literal->name);
  }
}

static int call_hook(lua_State *L)
{
  enum { FUNCTION = 3 };
  CaromCall *call = vm_of(L)->call;
  About about = hooks[call->hook].about;
  const HookFunction *function = &vm_of(L)->script->functions[call->hook];
  lua_Integer mark = state_open(L);

  vm_push_slot(L, SLOT_HOOKS);
  if (about == ABOUT_DRAFT) {
    declare_literals(L, call);
    with_note_absent(L);
  }
  if (lua_rawgeti(L, -1, call->hook + 1) == LUA_TNIL)
    return 0;
  vm_of(L)->function_line = function->first_line;
  vm_of(L)->last_line = function->last_line;
  push_changeable(L, call, about, function->arity);

  int changeable = lua_gettop(L);

  lua_pushvalue(L, FUNCTION);
  push_arguments(L, call, about, function->arity, changeable);
  lua_call(L, lua_gettop(L) - changeable - 1, 1);
  vm_check(L);
  call->verdict = read_verdict(L, (CaromHookKind)call->hook);
  take_changes(L, call, about, changeable);
  freeze_check_upvalues(L);
  state_close(L, mark);
  return 0;
}

/* The host calls this as it stops the run, so the script need go no further. */
static const char *where(CaromCall *call)
{
  Vm *vm = call->instance;
  const char *place = vm_place(vm);

  vm->stopped = true;
  g_snprintf(vm->told, sizeof vm->told, "%s%s", vm->script->path, place + strlen(vm->script->base));
  return vm->told;
}

static void run_hook(CaromCall *call)
{
  Vm *vm = call->instance;

  if (!vm)
    return; /* `open` has failed, and said so */
  if (call->hook == CAROM_HOOK_RESUME && call->saved->kind == CAROM_CONTACT_STATE &&
      !call->saved->state)
    return; /* the script no longer keeps that */

  /* These hooks may well look at every object. */
  bool is_wide = call->hook == CAROM_HOOK_PULSE || hooks[call->hook].about == ABOUT_MOVERS;

  call->where = where;

  const char *failure = vm_run(vm, call, is_wide ? carom_count(call, NULL) : 0, call_hook, NULL);

  if (!failure)
    return;
  call->where = NULL; /* the message has it */
  carom_fail(call, failure);

  /* The world may be rewound, and go on with this interpreter. */
  if (vm->depth == 0)
    freeze_restore_upvalues(vm->L);
}

void hooks_connect(lua_State *L, Script *script, CaromHookKind kind)
{
  lua_Debug info;

  G_STATIC_ASSERT(G_N_ELEMENTS(hooks) <= G_N_ELEMENTS(script->functions));
  vm_push_slot(L, SLOT_HOOKS);
  if (lua_rawgeti(L, -1, kind + 1) != LUA_TNIL || kind == CAROM_HOOK_CONFIGURE)
    G_STRUCT_MEMBER(CaromHook, &script->descriptor, hooks[kind].offset) = run_hook;
  if (lua_isnil(L, -1))
    lua_pop(L, 1);
  else if (lua_getinfo(L, ">Su", &info))
    script->functions[kind] = (HookFunction){info.linedefined, info.lastlinedefined,
                                             info.isvararg ? INT_MAX : info.nparams};
  lua_pop(L, 1);
}
