/* The one namespace of types, tags and objects. */
#include "scenario/reader.h"

static const char *const nouns[] = {
    [MEANS_TYPE] = "a type", [MEANS_TAG] = "a tag", [MEANS_OBJECT] = "an object"};

CaromPlace reader_place(Reader *reader, Spot spot)
{
  const char *file = model_text(reader->model, spot.source->name);

  return spot.source->has_lines ? (CaromPlace){file, spot.line, spot.column} : (CaromPlace){file};
}

bool read_name(Reader *reader, Value value, CaromName *name)
{
  const char *text = NULL;

  if (!value_text(value, &text))
    return false;
  *name = names_intern(reader->model->names, text);
  return true;
}

Meaning meaning_of(const Reader *reader, CaromName name)
{
  return name < reader->meanings.count ? reader->meanings.items[name] : (Meaning){0};
}

static void set_meaning(Reader *reader, CaromName name, Meaning meaning)
{
  while (reader->meanings.count <= name)
    array_push(&reader->meanings, (Meaning){0});
  reader->meanings.items[name] = meaning;
  if (meaning.kind != MEANS_OBJECT)
    return;
  while (reader->model->named.count <= name)
    array_push(&reader->model->named, 0);
  reader->model->named.items[name] = meaning.type;
}

void offer_name(Reader *reader, const char *text, Meaning meaning)
{
  CaromName name = names_intern(reader->model->names, text);

  if (meaning_of(reader, name).kind == MEANS_NOTHING && !g_str_equal(text, "any")) {
    *meaning.drawn = name;
    set_meaning(reader, name, meaning);
  }
}

bool define_name(Reader *reader, Value value, MeaningKind kind, CaromType type)
{
  CaromName name = 0;

  if (!read_name(reader, value, &name))
    return false;

  const char *text = value.node->text;
  Meaning earlier = meaning_of(reader, name);

  if (g_str_equal(text, "any"))
    return value_error(value, "'any' stands for every type, so it cannot name %s", nouns[kind]);
  if (earlier.kind == MEANS_TAG && kind == MEANS_TAG)
    return true;
  if (earlier.drawn) {
    *earlier.drawn = 0;
  } else if (earlier.kind != MEANS_NOTHING) {
    g_autofree char *place = spot_describe(earlier.spot);

    return value_error(value, "the name '%s' is defined twice: it is already %s, at %s%s", text,
                       nouns[earlier.kind], place,
                       earlier.kind == kind ? "" : "; types, tags and objects share their names");
  }
  set_meaning(reader, name, (Meaning){kind, type, value.node->spot});
  return true;
}

/* Adds the objects' names to `names`, which it frees, and reports a word that is none of them. */
static bool refuse_among(Reader *reader, Spot spot, const char *noun, CaromName name,
                         GPtrArray *names)
{
  const Names *texts = reader->model->names;

  for (CaromName other = 0; other < reader->meanings.count; other++)
    if (reader->meanings.items[other].kind == MEANS_OBJECT)
      g_ptr_array_add(names, (char *)names_text(texts, other));
  report_unknown(&reader->report, spot, noun, names_text(texts, name),
                 (const char *const *)names->pdata, names->len);
  g_ptr_array_unref(names);
  return false;
}

bool refuse_object(Reader *reader, Spot spot, CaromName name)
{
  MeaningKind kind = meaning_of(reader, name).kind;

  if (kind == MEANS_NOTHING)
    return refuse_among(reader, spot, "object", name, g_ptr_array_new());
  return report_error(&reader->report, spot, "'%s' is %s, not an object; give the object a 'name'",
                      names_text(reader->model->names, name), nouns[kind]);
}

bool read_object_name(Reader *reader, Value value, CaromName *name)
{
  CaromName read = 0;

  if (!read_name(reader, value, &read))
    return false;
  if (meaning_of(reader, read).kind != MEANS_OBJECT)
    return refuse_object(reader, value.node->spot, read);
  *name = read;
  return true;
}

bool read_who(Reader *reader, Value value, Who *who)
{
  CaromName name = 0;

  if (!value.node || value.node->kind != NODE_SCALAR ||
      model_selector(reader->model, value.node->text))
    return bind_selector(&reader->binder, value, &who->among);
  if (!read_name(reader, value, &name))
    return false;
  if (meaning_of(reader, name).kind != MEANS_OBJECT)
    return refuse_among(reader, value.node->spot, "object, type or tag", name,
                        model_type_names(reader->model, true));
  who->name = name;
  return true;
}
