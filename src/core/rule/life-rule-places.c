/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/rule/life-rule-places.h"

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

  g_array_append_val (self->places, place);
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

      if (place->text)
        life_rule_places_add_text (self, place->name, place->label, place->first_line, place->text);
      else
        life_rule_places_add_folder (self, place->label);
    }
}

char *
life_rule_get_user_folder (void)
{
  return g_build_filename (g_get_user_data_dir (), GETTEXT_PACKAGE, "rules", NULL);
}
