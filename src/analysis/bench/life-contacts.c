/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Until they meet, the pattern and the piece run as if alone. So each is run once, and a pair of
 * their cells in one generation tells the one offset at which those would coincide. The cells of
 * both at the moment of meeting decide all that follows, which is how duplicates are known. */

#include "config.h"

#include "analysis/bench/life-contacts.h"

#include "analysis/settle/life-probe.h"
#include "analysis/shape/life-orientations.h"
#include "analysis/shape/life-plain.h"
#include "core/life-error.h"

#include <glib/gi18n.h>

#define HORIZON 512
#define NEVER G_MAXUINT16
#define MAX_PHASES 64
#define MAX_PIECE_CELLS 1000
#define MAX_PATTERN_CELLS 100000
#define MAX_OFFSETS (1 << 18)
/* Larger meetings are not compared. */
#define MAX_COMPARED_CELLS 400

typedef struct
{
  const LifePattern *pattern;
  const LifeJob *job;
  LifeRect area, padded; /* The second has room for the reach of a cell */
  gint64 reach;
  LifeOrientations orientations;
  GPtrArray *futures; /* The pattern's LifeCells, by generation */
  GPtrArray *nearby;  /* The same as LifeShape, but only where the piece can be */
  guint16 *times;     /* For each offset in @padded, when cells first coincide */
  GHashTable *meetings;
  GArray *contacts;
} Search;

static void
search_clear (Search *self)
{
  g_clear_pointer (&self->futures, g_ptr_array_unref);
  g_ptr_array_unref (self->nearby);
  g_hash_table_unref (self->meetings);
  g_array_unref (self->contacts);
  g_free (self->times);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Search, search_clear)

/* The cells of so many generations, or of fewer if they grow past @most. */
static GPtrArray *
run_alone (const LifePattern *pattern, guint n, guint64 most, guint *period, const LifeJob *job,
           GError **error)
{
  g_autoptr (GPtrArray) futures =
      g_ptr_array_new_with_free_func ((GDestroyNotify) life_cells_unref);
  g_autoptr (LifeEngine) engine = life_engine_new_for_single_steps (pattern);
  g_autoptr (LifePattern) first = life_plain_pattern (pattern);

  for (guint time = 0; time < n; time++)
    {
      g_autoptr (LifePattern) next = life_plain_step (engine, time > 0, job, error);
      gint64 dx, dy;

      if (!next)
        return NULL;
      if (life_cells_count (next->cells) > most)
        break;
      if (period && !*period && life_pattern_find_shift (first, next, &dx, &dy))
        *period = time;
      g_ptr_array_add (futures, life_cells_ref (next->cells));
    }
  return g_steal_pointer (&futures);
}

static void
mark_coincidences (Search *self, const LifeShape *piece, guint time)
{
  const LifeShape *near = self->nearby->pdata[time];
  const LifeRect own = life_shape_get_rect (piece), *padded = &self->padded;
  const LifeRect zone = { own.x + padded->x, own.y + padded->y, own.width + padded->width,
                          own.height + padded->height };

  for (const LifeSpot *spot = near->spots; spot < near->spots + near->len; spot++)
    for (gsize i = 0; life_rect_contains (&zone, spot->x, spot->y) && i < piece->len; i++)
      {
        const gint64 dx = spot->x - piece->spots[i].x, dy = spot->y - piece->spots[i].y;

        if (life_rect_contains (padded, dx, dy))
          {
            guint16 *first = &self->times[(dy - padded->y) * padded->width + dx - padded->x];

            *first = MIN (*first, time);
          }
      }
}

static guint
get_meeting_time (const Search *self, gint64 dx, gint64 dy)
{
  guint time = NEVER;

  for (gint64 y = dy - self->reach; y <= dy + self->reach; y++)
    for (gint64 x = dx - self->reach; x <= dx + self->reach; x++)
      time =
          MIN (time, self->times[(y - self->padded.y) * self->padded.width + x - self->padded.x]);
  return time;
}

/* In the least of its orientations. NULL if meetings cannot be compared. */
static LifeShape *
make_meeting (const Search *self, const LifeShape *piece, gint64 dx, gint64 dy, guint time)
{
  const LifeCells *cells = self->futures->pdata[time];
  g_autoptr (LifeShape) both = NULL;
  LifeShape *least = NULL;

  if (!life_grid_is_endless (&self->pattern->grid) || life_rule_get_parities (self->pattern->rule)
      || life_cells_count (cells) + piece->len > MAX_COMPARED_CELLS)
    return NULL;
  both = life_shape_new_from_cells (cells);
  life_shape_add (both, piece, dx, dy, 0);
  life_shape_sort (both);
  for (guint i = 0; i < self->orientations.count; i++)
    {
      g_autoptr (LifeShape) image = life_shape_orient (both, self->orientations.list[i]);

      if (!least || life_shape_compare (image, least) < 0)
        {
          G_GNUC_UNUSED g_autoptr (LifeShape) before = least;

          least = g_steal_pointer (&image);
        }
    }
  return least;
}

static void
add_contact (Search *self, const GPtrArray *shapes, gint64 dx, gint64 dy, guint time)
{
  const gint64 x = dx - self->area.x - self->area.width / 2,
               y = dy - self->area.y - self->area.height / 2;
  LifeShape *meeting = make_meeting (self, shapes->pdata[time], dx, dy, time);
  const LifeRect grid = life_grid_get_rect (&self->pattern->grid);
  g_autoptr (LifeCells) cells = life_shape_to_cells (shapes->pdata[0]);
  g_autoptr (LifeCells) placed = life_cells_translate (cells, dx, dy);
  LifeContact contact = { life_cells_crop (placed, &grid), time, x * x + y * y };
  gpointer index = GUINT_TO_POINTER (self->contacts->len);

  if (meeting && g_hash_table_lookup_extended (self->meetings, meeting, NULL, &index))
    {
      LifeContact *twin = &g_array_index (self->contacts, LifeContact, GPOINTER_TO_UINT (index));
      const LifeContact far = contact.distance < twin->distance ? *twin : contact;

      *twin = contact.distance < twin->distance ? contact : *twin;
      life_cells_unref (far.piece);
      life_shape_free (meeting);
      return;
    }
  if (meeting)
    g_hash_table_insert (self->meetings, meeting, index);
  g_array_append_val (self->contacts, contact);
}

/* @phases are the piece's generations from one of its phases on. */
static void
try_variant (Search *self, LifeShape *const *phases, guint n_phases, LifeOrientation orientation)
{
  g_autoptr (GPtrArray) shapes = g_ptr_array_new_with_free_func ((GDestroyNotify) life_shape_free);
  g_autoptr (LifeShape) first = life_shape_orient (phases[0], orientation);
  const LifeRect rect = life_shape_get_rect (first);

  memset (self->times, 0xff, self->padded.width * self->padded.height * sizeof *self->times);
  for (guint time = 0;
       time < MIN (n_phases, self->futures->len) && life_job_check (self->job, NULL); time++)
    {
      LifeShape *shape = life_shape_orient (phases[time], orientation);

      life_shape_translate (shape, -rect.x - rect.width / 2, -rect.y - rect.height / 2);
      g_ptr_array_add (shapes, shape);
      mark_coincidences (self, shape, time);
    }
  for (gint64 dy = self->area.y;
       dy < self->area.y + self->area.height && life_job_check (self->job, NULL); dy++)
    for (gint64 dx = self->area.x; dx < self->area.x + self->area.width; dx++)
      {
        const guint time = get_meeting_time (self, dx, dy);

        if (time > 0 && time != NEVER)
          add_contact (self, shapes, dx, dy, time);
      }
}

static void
list_nearby (Search *self, const LifeRect *piece)
{
  for (guint time = 0; time < self->futures->len; time++)
    {
      const LifeRect zone = life_rect_grow (
          &self->padded, MAX (piece->width, piece->height) + (time + MAX_PHASES) * self->reach / 2);
      g_autoptr (LifeCells) cells = life_cells_crop (self->futures->pdata[time], &zone);

      g_ptr_array_add (self->nearby, life_shape_new_from_cells (cells));
    }
}

static void
try_variants (Search *self, const GPtrArray *futures, guint period, gboolean turn)
{
  g_autoptr (GPtrArray) phases = g_ptr_array_new_with_free_func ((GDestroyNotify) life_shape_free);
  g_autoptr (GHashTable) tried = life_shape_table_new (NULL);
  const guint stride = life_rule_alternates (self->pattern->rule) ? 2 : 1;

  for (guint time = 0; time < futures->len; time++)
    g_ptr_array_add (phases, life_shape_new_from_cells (futures->pdata[time]));
  for (guint i = 0; i < (turn ? self->orientations.count : 1); i++)
    for (guint phase = 0; phase < CLAMP (period, 1, MAX_PHASES); phase += stride)
      if (g_hash_table_add (tried,
                            life_shape_orient (phases->pdata[phase], self->orientations.list[i])))
        try_variant (self, (LifeShape **) phases->pdata + phase, phases->len - phase,
                     self->orientations.list[i]);
}

static void
clear_contact (gpointer contact)
{
  life_cells_unref (((LifeContact *) contact)->piece);
}

static int
compare_distances (gconstpointer a, gconstpointer b)
{
  const guint64 m = ((const LifeContact *) a)->distance, n = ((const LifeContact *) b)->distance;

  return (m > n) - (m < n);
}

GArray *
life_list_contacts (const LifePattern *pattern, const LifeCells *piece, const LifeRect *area,
                    gboolean turn, const LifeJob *job, GError **error)
{
  const gint64 reach = 2 * (gint64) life_rule_get_range (pattern->rule);
  g_auto (Search) self = {
    pattern,
    job,
    *area,
    life_rect_grow (area, reach),
    reach,
    .nearby = g_ptr_array_new_with_free_func ((GDestroyNotify) life_shape_free),
    .meetings = life_shape_table_new (NULL),
    .contacts = g_array_new (FALSE, FALSE, sizeof (LifeContact)),
  };
  g_autoptr (LifePattern) blank = life_pattern_with_grid (pattern, &LIFE_GRID_ENDLESS);
  g_autoptr (LifePattern) alone = life_pattern_with_cells (blank, piece);
  g_autoptr (GPtrArray) futures = NULL;
  guint period = 0;
  LifeRect rect;

  g_array_set_clear_func (self.contacts, clear_contact);
  if (!life_check_examinable (pattern, MAX_PATTERN_CELLS, error)
      || !life_check_examinable (alone, MAX_PIECE_CELLS, error))
    return NULL;
  if ((double) self.padded.width * (double) self.padded.height * (double) (reach * reach)
      > 4.0 * MAX_OFFSETS)
    {
      g_set_error_literal (
          error, LIFE_ERROR, LIFE_ERROR_LIMIT,
          _ ("There are too many places to try; the limit is about 500 by 500 cells"));
      return NULL;
    }
  if (!(self.futures = run_alone (pattern, HORIZON, MAX_PATTERN_CELLS, NULL, job, error))
      || !(futures = run_alone (alone, HORIZON + MAX_PHASES, MAX_PIECE_CELLS, &period, job, error)))
    return NULL;

  life_orientations_init (&self.orientations, pattern->rule);
  self.times = g_new (guint16, self.padded.width * self.padded.height);
  life_cells_get_rect (piece, &rect);
  list_nearby (&self, &rect);
  try_variants (&self, futures, period, turn);
  g_array_sort (self.contacts, compare_distances);
  return life_job_check (job, error) ? g_array_ref (self.contacts) : NULL;
}
