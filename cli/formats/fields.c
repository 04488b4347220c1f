#include "formats/fields.h"

#include <string.h>

enum { MAX_DEPTH = 64 };

typedef struct {
  const char *at, *end;
  GString *text;       /* the string last scanned, decoded */
  const char *problem; /* with what is at `at` */
} Scanner;

Fields fields_new(void)
{
  return (Fields){g_array_new(FALSE, FALSE, sizeof(Field)), g_string_chunk_new(512)};
}

void fields_clear(Fields *fields)
{
  g_clear_pointer(&fields->items, g_array_unref);
  g_clear_pointer(&fields->texts, g_string_chunk_free);
}

void fields_reset(Fields *fields)
{
  g_array_set_size(fields->items, 0);
  g_string_chunk_clear(fields->texts);
}

void fields_add(Fields *fields, Field field)
{
  field.key = field.key ? g_string_chunk_insert(fields->texts, field.key) : NULL;
  field.text = g_string_chunk_insert(fields->texts, field.text);
  g_array_append_val(fields->items, field);
}

const Field *fields_find(const Fields *fields, const char *key)
{
  for (size_t i = 0; i < fields_count(fields); i++)
    if (g_strcmp0(fields_at(fields, i)->key, key) == 0)
      return fields_at(fields, i);
  return NULL;
}

/* ---- Scanning -------------------------------------------------------------------------------- */

static bool fail(Scanner *scanner, const char *problem)
{
  scanner->problem = scanner->at < scanner->end ? problem : "the line is cut short";
  return false;
}

static bool take(Scanner *scanner, const char *word)
{
  size_t length = strlen(word);

  if ((size_t)(scanner->end - scanner->at) < length || memcmp(scanner->at, word, length) != 0)
    return false;
  scanner->at += length;
  return true;
}

static void skip_spaces(Scanner *scanner)
{
  while (take(scanner, " ") || take(scanner, "\t"))
    continue;
}

static bool take_token(Scanner *scanner, const char *token)
{
  skip_spaces(scanner);
  return take(scanner, token);
}

static bool take_digits(Scanner *scanner)
{
  const char *start = scanner->at;

  while (scanner->at < scanner->end && g_ascii_isdigit(*scanner->at))
    scanner->at++;
  return scanner->at > start;
}

static bool take_number(Scanner *scanner)
{
  take(scanner, "-");
  if (!take(scanner, "0") && !take_digits(scanner))
    return false;
  if (take(scanner, ".") && !take_digits(scanner))
    return false;
  if (!take(scanner, "e") && !take(scanner, "E"))
    return true;
  if (!take(scanner, "+"))
    take(scanner, "-");
  return take_digits(scanner);
}

bool is_json_number(const char *text)
{
  Scanner scanner = {text, text + strlen(text)};

  return take_number(&scanner) && scanner.at == scanner.end;
}

/* ---- JSON ------------------------------------------------------------------------------------ */

/* The four digits after \u, or 0 if they are not there. */
static gunichar take_code(Scanner *scanner)
{
  gunichar code = 0;

  for (int i = 0; i < 4; i++) {
    if (scanner->at == scanner->end || !g_ascii_isxdigit(*scanner->at))
      return 0;
    code = code << 4 | (gunichar)g_ascii_xdigit_value(*scanner->at++);
  }
  return code;
}

static bool scan_escape(Scanner *scanner)
{
  static const char letters[] = "\"\\/bfnrt", meanings[] = "\"\\/\b\f\n\r\t";

  for (size_t i = 0; letters[i]; i++)
    if (take(scanner, (char[]){letters[i], '\0'})) {
      g_string_append_c(scanner->text, meanings[i]);
      return true;
    }

  gunichar code = take(scanner, "u") ? take_code(scanner) : 0;

  if (code >= 0xD800 && code < 0xDC00 && take(scanner, "\\u")) {
    gunichar low = take_code(scanner);

    code = low >= 0xDC00 && low < 0xE000 ? 0x10000 + ((code - 0xD800) << 10) + (low - 0xDC00) : 0;
  }
  if (code == 0 || !g_unichar_validate(code))
    return fail(scanner, "this escape does not stand for a character");
  g_string_append_unichar(scanner->text, code);
  return true;
}

/* From just after the opening quote. */
static bool scan_string(Scanner *scanner)
{
  g_string_truncate(scanner->text, 0);
  while (!take(scanner, "\"")) {
    if (scanner->at == scanner->end)
      return fail(scanner, NULL);
    if (!take(scanner, "\\"))
      g_string_append_c(scanner->text, *scanner->at++);
    else if (!scan_escape(scanner))
      return false;
  }
  return true;
}

static bool scan_key(Scanner *scanner)
{
  if (!take_token(scanner, "\""))
    return fail(scanner, "expected a key in straight double quotes");
  return scan_string(scanner) && (take_token(scanner, ":") || fail(scanner, "expected ':'"));
}

static bool skip_value(Scanner *scanner, int depth)
{
  bool is_object = take_token(scanner, "{");

  if (!is_object && !take(scanner, "[")) {
    if (take(scanner, "\""))
      return scan_string(scanner);
    return take(scanner, "true") || take(scanner, "false") || take(scanner, "null") ||
           take_number(scanner) || fail(scanner, "expected a JSON value");
  }

  const char *close = is_object ? "}" : "]";

  if (depth == MAX_DEPTH)
    return fail(scanner, "this is nested deeper than the limit of 64");
  if (take_token(scanner, close))
    return true;
  do {
    if ((is_object && !scan_key(scanner)) || !skip_value(scanner, depth + 1))
      return false;
  } while (take_token(scanner, ","));
  return take(scanner, close) ||
         fail(scanner, is_object ? "expected ',' or '}'" : "expected ',' or ']'");
}

static bool scan_member(Scanner *scanner, Fields *fields)
{
  if (!scan_key(scanner))
    return false;
  skip_spaces(scanner);

  Field field = {g_string_chunk_insert(fields->texts, scanner->text->str), ""};
  const char *start = scanner->at;

  if (!take(scanner, "null")) {
    if (!skip_value(scanner, 1))
      return false;
    field.is_string = *start == '"';
    field.text = field.is_string
                     ? g_string_chunk_insert(fields->texts, scanner->text->str)
                     : g_string_chunk_insert_len(fields->texts, start, scanner->at - start);
  }
  g_array_append_val(fields->items, field);
  return true;
}

static bool scan_object(Scanner *scanner, Fields *fields)
{
  if (!take_token(scanner, "{"))
    return fail(scanner, "expected '{': each line must be one JSON object");
  skip_spaces(scanner);
  if (scanner->at == scanner->end) {
    scanner->problem = "each object must be on one line, as 'jq -c .' writes it";
    return false;
  }
  if (!take(scanner, "}")) {
    do {
      if (!scan_member(scanner, fields))
        return false;
    } while (take_token(scanner, ","));
    if (!take(scanner, "}"))
      return fail(scanner, "expected ',' or '}'");
  }
  skip_spaces(scanner);
  return scanner->at == scanner->end || fail(scanner, "expected the line to end with its object");
}

/* ---- CSV ------------------------------------------------------------------------------------- */

static bool scan_cell(Scanner *scanner)
{
  bool quoted = take(scanner, "\"");

  g_string_truncate(scanner->text, 0);
  while (scanner->at < scanner->end && (quoted || *scanner->at != ',')) {
    if (!quoted || !take(scanner, "\""))
      g_string_append_c(scanner->text, *scanner->at++);
    else if (take(scanner, "\""))
      g_string_append_c(scanner->text, '"');
    else
      return true;
  }
  return !quoted || fail(scanner, NULL);
}

static bool scan_record(Scanner *scanner, Fields *fields)
{
  do {
    if (!scan_cell(scanner))
      return false;
    fields_add(fields, (Field){NULL, scanner->text->str, true});
  } while (take(scanner, ","));
  return scanner->at == scanner->end || fail(scanner, "expected a comma after the closing quote");
}

static bool read_with(bool (*scan)(Scanner *, Fields *), Fields *fields, const Lines *lines,
                      GError **error)
{
  g_autoptr(GString) text = g_string_new(NULL);
  Scanner scanner = {lines->text, lines->text + lines->length, text};

  fields_reset(fields);
  if (!lines_check_encoding(lines, error))
    return false;
  return scan(&scanner, fields) || lines_refuse(lines, scanner.at, error, "%s", scanner.problem);
}

bool fields_read_json(Fields *fields, const Lines *lines, GError **error)
{
  return read_with(scan_object, fields, lines, error);
}

bool fields_read_csv(Fields *fields, const Lines *lines, GError **error)
{
  return read_with(scan_record, fields, lines, error);
}
