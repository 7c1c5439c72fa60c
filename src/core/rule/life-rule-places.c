/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/rule/life-rule-places.h"

#include "core/life-error.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

/* A folder, or else a text. */
typedef struct
{
  char *label; /* A folder's path */
  char *name;
  guint first_line;
  GBytes *text;
} Place;

struct LifeRulePlaces
{
  GArray *places;
};

static void
clear_place (gpointer data)
{
  Place *place = data;

  g_free (place->label);
  g_free (place->name);
  g_clear_pointer (&place->text, g_bytes_unref);
}

LifeRulePlaces *
life_rule_places_new (void)
{
  LifeRulePlaces *self = g_new (LifeRulePlaces, 1);

  self->places = g_array_new (FALSE, FALSE, sizeof (Place));
  g_array_set_clear_func (self->places, clear_place);
  return self;
}

void
life_rule_places_free (LifeRulePlaces *self)
{
  g_array_unref (self->places);
  g_free (self);
}

void
life_rule_places_add_text (LifeRulePlaces *self, const char *name, const char *label,
                           guint first_line, GBytes *text)
{
  const Place place = { g_strdup (label), g_strdup (name), first_line, g_bytes_ref (text) };

  g_array_prepend_val (self->places, place);
}

void
life_rule_places_add_folder (LifeRulePlaces *self, const char *path)
{
  const Place place = { g_strdup (path) };

  g_array_append_val (self->places, place);
}

void
life_rule_places_add_all (LifeRulePlaces *self, const LifeRulePlaces *other)
{
  for (guint i = 0; other && i < other->places->len; i++)
    {
      const Place *place = &g_array_index (other->places, Place, i);
      const Place copy = { g_strdup (place->label), g_strdup (place->name), place->first_line,
                           place->text ? g_bytes_ref (place->text) : NULL };

      g_array_append_val (self->places, copy);
    }
}

static LifeRulePlaces *
add_usual (const LifeRulePlaces *self, gboolean in_golly)
{
  LifeRulePlaces *all = life_rule_places_new ();
  const Place own = { life_rule_get_user_folder () };

  life_rule_places_add_all (all, self);
  g_array_append_val (all->places, own);
  if (in_golly)
    {
      const Place home = { g_build_filename (g_get_home_dir (), ".golly", "Rules", NULL) };

      g_array_append_val (all->places, home);
    }
  for (const char *const *data = g_get_system_data_dirs (); in_golly && *data; data++)
    {
      const Place shared = { g_build_filename (*data, "golly", "Rules", NULL) };

      g_array_append_val (all->places, shared);
    }
  return all;
}

/* Leaves @text NULL if there is no such file. */
static gboolean
read_file (const char *path, const char *label, GBytes **text, GError **error)
{
  GStatBuf status;
  char *contents;
  gsize size;

  if (g_stat (path, &status) != 0 || !S_ISREG (status.st_mode))
    return TRUE;
  if (status.st_size > LIFE_MAX_RULE_FILE_SIZE)
    {
      g_set_error (error, LIFE_ERROR, LIFE_ERROR_LIMIT,
                   _ ("%s: a rule file may have at most 64 MiB"), label);
      return FALSE;
    }
  if (!g_file_get_contents (path, &contents, &size, error))
    return FALSE;
  *text = g_bytes_new_take (contents, size);
  return TRUE;
}

gboolean
life_rule_places_search (const LifeRulePlaces *self, const char *name, gboolean in_golly,
                         LifeRuleFileFunc func, gpointer data, GError **error)
{
  g_autoptr (LifeRulePlaces) all = add_usual (self, in_golly);
  g_autofree char *file_name = life_rule_get_file_name (name);

  for (guint i = 0; i < all->places->len; i++)
    {
      const Place *place = &g_array_index (all->places, Place, i);
      g_autofree char *path = place->text ? NULL : g_build_filename (place->label, file_name, NULL);
      g_autofree char *label = g_filename_display_name (path ?: place->label);
      g_autoptr (GBytes) text = NULL;

      if (path && !read_file (path, label, &text, error))
        return FALSE;
      if (!path && g_str_equal (place->name, name))
        text = g_bytes_ref (place->text);
      if (text && !func (text, label, path ? 1 : place->first_line, data))
        break;
    }
  return TRUE;
}

char *
life_rule_places_describe (const LifeRulePlaces *self)
{
  g_autoptr (LifeRulePlaces) all = add_usual (self, TRUE);
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < all->places->len; i++)
    {
      const Place *place = &g_array_index (all->places, Place, i);
      g_autofree char *folder = g_filename_display_name (place->label);

      if (!place->text)
        g_string_append_printf (list, "%s%s", list->len ? ", " : "", folder);
    }
  return g_string_free (list, FALSE);
}

char *
life_rule_get_file_name (const char *name)
{
  return g_strdelimit (g_strconcat (name, ".rule", NULL), "/\\", '_');
}

char *
life_rule_get_user_folder (void)
{
  return g_build_filename (g_get_user_data_dir (), GETTEXT_PACKAGE, "rules", NULL);
}
