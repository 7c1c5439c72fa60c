/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/library/life-library-item.h"

#include "commands/life-object.h"
#include "commands/work/life-task.h"
#include "core/life-edit.h"
#include "formats/life-format.h"
#include "model/document/life-file-name.h"
#include "model/library/life-library-search.h"
#include "model/library/life-plain-words.h"

#include <glib/gi18n.h>

#define BEHAVIOUR_PREFIX "Behaviour: "
#define INPUT_PREFIX "Input: "
/* Characters of a note that a row or a search has any use for. */
#define MAX_NOTE_LENGTH 300
#define MAX_SEARCHED_COMMENTS 2000

struct _LifeLibraryItem
{
  GObject parent_instance;
  GFile *file;
  goffset size;
  LifeGroupKind kind;
  LifeKnown known;
  char *name, *author, *description, *behaviour;
  char *keywords, *search_text, *folded_name;
  char *subfolder, *etag;
  char *comments;       /* As far as they are searched */
  LifePattern *pattern; /* Kept only if it is built in */
  LifeRect input;       /* Around the cells that only show a built-in part at work */
};

static guint read_signal;

G_DEFINE_FINAL_TYPE (LifeLibraryItem, life_library_item, G_TYPE_OBJECT)

/* Keeps the first line of @text. */
static void
set_text (LifeLibraryItem *self, char **field, const char *text)
{
  const glong length = g_utf8_strlen (text, (gssize) strcspn (text, "\n"));
  g_autofree char *line = g_utf8_substring (text, 0, MIN (length, MAX_NOTE_LENGTH));

  if (g_strcmp0 (*field, line) == 0)
    return;
  g_free (*field);
  *field = g_steal_pointer (&line);
  g_signal_emit (self, read_signal, 0);
}

static void
update_search_text (LifeLibraryItem *self)
{
  g_autofree char *stem = life_file_get_stem (self->file);
  g_autofree char *notes = g_strjoin (" ", self->name, self->description, NULL);
  /* Running a file cannot tell the period of anything large, but its notes may. */
  g_autofree char *claims =
      self->kind == LIFE_GROUP_BUILT_IN ? g_strdup ("") : life_search_find_behaviours (notes);
  g_autofree char *text = g_strjoin (" ", stem, self->name, self->author, claims, self->behaviour,
                                     self->keywords, self->subfolder, self->comments, NULL);

  g_free (self->search_text);
  self->search_text = life_search_fold (text);
  g_free (self->folded_name);
  self->folded_name = life_search_fold (self->name);
}

void
life_library_item_set_place (LifeLibraryItem *self, const char *subfolder, const char *etag)
{
  g_free (self->subfolder);
  self->subfolder = g_strdup (subfolder);
  self->etag = g_strdup (etag);
  if (*subfolder)
    update_search_text (self);
}

void
life_library_item_set_notes (LifeLibraryItem *self, const LifePattern *pattern)
{
  self->known = MAX (self->known, LIFE_KNOWN_NOTES);
  if (*pattern->name)
    set_text (self, &self->name, pattern->name);
  set_text (self, &self->author, pattern->author);
  set_text (self, &self->description, pattern->comments);
  g_free (self->comments);
  self->comments =
      self->kind == LIFE_GROUP_BUILT_IN
          ? NULL
          : g_utf8_make_valid (pattern->comments,
                               (gssize) strnlen (pattern->comments, MAX_SEARCHED_COMMENTS));
  update_search_text (self);
}

void
life_library_item_set_behaviour (LifeLibraryItem *self, const char *behaviour, const char *keywords)
{
  self->known = LIFE_KNOWN_BEHAVIOUR;
  g_free (self->keywords);
  self->keywords = g_strdup (keywords);
  set_text (self, &self->behaviour, behaviour);
  update_search_text (self);
}

LifeLibraryItem *
life_library_item_new (GFile *file, goffset size, LifeGroupKind kind)
{
  LifeLibraryItem *self = g_object_new (LIFE_TYPE_LIBRARY_ITEM, NULL);

  self->file = g_object_ref (file);
  self->size = size;
  self->kind = kind;
  self->name = life_file_get_stem (file);
  self->search_text = life_search_fold (self->name);
  self->folded_name = g_strdup (self->search_text);
  return self;
}

static const char *
translate (const char *text)
{
  return text && *text ? gettext (text) : "";
}

/* From the left, top, width and height. */
static LifeRect
read_rect (char *text)
{
  gint64 numbers[4];

  for (guint i = 0; i < G_N_ELEMENTS (numbers); i++)
    numbers[i] = g_ascii_strtoll (text, &text, 10);
  return (LifeRect){ numbers[0], numbers[1], numbers[2], numbers[3] };
}

/* The comments of a built-in pattern are its description, its behaviour, and any input. */
LifeLibraryItem *
life_library_item_new_built_in (GFile *file, const LifePattern *pattern, const char *keywords)
{
  LifeLibraryItem *self = life_library_item_new (
      file, (goffset) MIN (life_cells_count (pattern->cells), G_MAXOFFSET), LIFE_GROUP_BUILT_IN);
  g_auto (GStrv) lines = g_strsplit (pattern->comments, "\n", -1);
  const char *claim = "";
  g_autofree char *words = NULL;
  g_autofree char *plain = NULL;

  if (g_strv_length (lines) > 1 && g_str_has_prefix (lines[1], BEHAVIOUR_PREFIX))
    claim = lines[1] + strlen (BEHAVIOUR_PREFIX);
  if (g_strv_length (lines) > 2 && g_str_has_prefix (lines[2], INPUT_PREFIX))
    self->input = read_rect (lines[2] + strlen (INPUT_PREFIX));
  words = g_strjoin (" ", keywords, pattern->name, claim, NULL);

  self->pattern = life_pattern_with_notes (pattern, translate (pattern->name), pattern->author,
                                           translate (lines[0]));
  life_library_item_set_notes (self, self->pattern);
  plain = life_behaviour_to_plain_words (claim);
  life_library_item_set_behaviour (self, plain ?: translate (claim), words);
  return self;
}

static gpointer
read_pattern (gpointer file, const LifeJob *job, GError **error)
{
  g_autoptr (LifeLoaded) loaded = life_load_file (file, job, error);

  return loaded ? life_pattern_ref (loaded->pattern) : NULL;
}

void
life_library_item_load_async (LifeLibraryItem *self, LifeBudget *budget, gboolean for_thumbnail,
                              GCancellable *cancellable, GAsyncReadyCallback callback,
                              gpointer data)
{
  static const LifeTaskClass classes[] = {
    { read_pattern, (GDestroyNotify) life_pattern_unref, LIFE_SHARE_FILE },
    { read_pattern, (GDestroyNotify) life_pattern_unref, LIFE_SHARE_THUMBNAIL, .threads = 1 },
  };
  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, data);

  if (self->pattern)
    {
      g_task_return_pointer (task, life_pattern_ref (self->pattern),
                             (GDestroyNotify) life_pattern_unref);
      return;
    }
  g_task_set_task_data (task, self->file, NULL);
  life_task_run (task, &classes[!!for_thumbnail], budget);
}

LifePattern *
life_library_item_load_finish (LifeLibraryItem *self, GAsyncResult *result, GError **error)
{
  g_autoptr (LifePattern) pattern = g_task_propagate_pointer (G_TASK (result), error);

  if (!pattern)
    return NULL;
  if (!self->pattern)
    life_library_item_set_notes (self, pattern);
  if (*pattern->name)
    return g_steal_pointer (&pattern);
  return life_pattern_with_notes (pattern, self->name, pattern->author, pattern->comments);
}

LifePattern *
life_library_item_make_part (LifeLibraryItem *self, const LifePattern *pattern)
{
  g_autoptr (LifeCells) cells = NULL;

  if (life_rect_is_empty (&self->input))
    return life_pattern_ref (pattern);
  cells = life_cells_erase (pattern->cells, &self->input);
  return life_pattern_with_cells (pattern, cells);
}

LifeDocumentOrigin *
life_library_item_make_origin (LifeLibraryItem *self, const LifePattern *pattern)
{
  LifeDocumentOrigin *origin = life_document_origin_new (NULL);

  origin->item = G_OBJECT (g_object_ref (self));
  if (self->kind != LIFE_GROUP_MINE)
    origin->borrowed = life_pattern_ref (pattern);
  return origin;
}

GFile *
life_library_item_get_file (LifeLibraryItem *self)
{
  return self->file;
}

goffset
life_library_item_get_size (LifeLibraryItem *self)
{
  return self->size;
}

const char *
life_library_item_get_subfolder (LifeLibraryItem *self)
{
  return self->subfolder;
}

gboolean
life_library_item_is_same (LifeLibraryItem *self, LifeLibraryItem *other)
{
  return self->size == other->size && g_strcmp0 (self->etag, other->etag) == 0
         && g_file_equal (self->file, other->file);
}

/* It is the last of the keywords, and the only one with an underscore. */
const char *
life_library_item_get_apgcode (LifeLibraryItem *self)
{
  return strchr (self->keywords, '_') ? strrchr (self->keywords, ' ') + 1 : NULL;
}

gboolean
life_library_item_is_called (LifeLibraryItem *self, const char *folded)
{
  return g_str_equal (self->folded_name, folded);
}

LifeKnown
life_library_item_get_known (LifeLibraryItem *self)
{
  return self->known;
}

gboolean
life_library_item_matches (LifeLibraryItem *self, const char *const *terms)
{
  return life_search_matches (terms, self->search_text);
}

const char *
life_library_item_get_name (LifeLibraryItem *self)
{
  return self->name;
}

const char *
life_library_item_get_author (LifeLibraryItem *self)
{
  return self->author;
}

const char *
life_library_item_get_description (LifeLibraryItem *self)
{
  return self->description;
}

const char *
life_library_item_get_behaviour (LifeLibraryItem *self)
{
  return self->behaviour;
}

gboolean
life_library_item_get_removable (LifeLibraryItem *self)
{
  return self->kind == LIFE_GROUP_MINE;
}

static void
life_library_item_finalize (GObject *object)
{
  LifeLibraryItem *self = LIFE_LIBRARY_ITEM (object);

  g_object_unref (self->file);
  g_free (self->name);
  g_free (self->author);
  g_free (self->description);
  g_free (self->behaviour);
  g_free (self->keywords);
  g_free (self->folded_name);
  g_free (self->subfolder);
  g_free (self->etag);
  g_free (self->comments);
  g_free (self->search_text);
  g_clear_pointer (&self->pattern, life_pattern_unref);
  G_OBJECT_CLASS (life_library_item_parent_class)->finalize (object);
}

static void
life_library_item_class_init (LifeLibraryItemClass *class)
{
  G_OBJECT_CLASS (class)->finalize = life_library_item_finalize;
  read_signal = life_add_signal (class, "read");
}

static void
life_library_item_init (LifeLibraryItem *self)
{
  self->author = g_strdup ("");
  self->subfolder = g_strdup ("");
  self->keywords = g_strdup ("");
  self->description = g_strdup ("");
  self->behaviour = g_strdup ("");
}
