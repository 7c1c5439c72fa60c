/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reads users' files for a search: first the notes of all, then what each does, smallest first. */

#include "model/life-library-private.h"

#include "analysis/life-identify.h"
#include "formats/life-format.h"

/* Larger patterns and longer periods are left to the inspector. */
#define MAX_FILE_SIZE (128 << 10)
#define MAX_POPULATION 20000
#define MAX_GENERATIONS 2000
/* Most periods are short, so every file gets a short look before any gets a long one. */
#define FIRST_GENERATIONS 128
#define MEMORY (64 << 20)
#define REPLY_INTERVAL 200000 /* Microseconds */
#define MAX_REPLY_LENGTH 500

typedef struct
{
  LifeLibraryItem *item;
  LifeKnown known;
} Entry;

typedef struct
{
  LifeLibraryItem *item;
  LifePattern *notes;
  char *behaviour, *keywords; /* NULL if only the notes were read */
} Finding;

typedef struct
{
  LifeWorker *worker;
  GPtrArray *findings;
  gint64 sent;
} Batch;

static void
entry_clear (gpointer data)
{
  g_object_unref (((Entry *) data)->item);
}

static void
finding_free (gpointer data)
{
  Finding *finding = data;

  g_object_unref (finding->item);
  g_clear_pointer (&finding->notes, life_pattern_unref);
  g_free (finding->behaviour);
  g_free (finding->keywords);
  g_free (finding);
}

static void
reply_free (gpointer data)
{
  LifeIndexReply *reply = data;

  g_ptr_array_unref (reply->findings);
  g_free (reply);
}

gpointer
life_index_order_new (GPtrArray *items)
{
  GArray *entries = g_array_sized_new (FALSE, FALSE, sizeof (Entry), items->len);

  g_array_set_clear_func (entries, entry_clear);
  for (guint i = 0; i < items->len; i++)
    {
      LifeLibraryItem *item = items->pdata[i];

      g_array_append_vals (entries, &(Entry){ g_object_ref (item), item->known }, 1);
    }
  return entries;
}

static void
send (Batch *batch, gboolean final)
{
  LifeIndexReply *reply = g_new (LifeIndexReply, 1);

  *reply = (LifeIndexReply){ batch->findings, final };
  life_worker_reply (batch->worker, reply);
  batch->findings = final ? NULL : g_ptr_array_new_with_free_func (finding_free);
  batch->sent = g_get_monotonic_time ();
}

static void
add (Batch *batch, Finding finding)
{
  g_object_ref (finding.item);
  g_ptr_array_add (batch->findings, g_memdup2 (&finding, sizeof finding));
  if (batch->findings->len == MAX_REPLY_LENGTH
      || g_get_monotonic_time () - batch->sent > REPLY_INTERVAL)
    send (batch, FALSE);
}

static char *
make_keywords (const LifeIdentity *identity)
{
  g_autofree char *period = life_number_to_digits (identity->period);
  g_autofree char *speed = NULL;

  if (mpz_sgn (identity->period) == 0)
    return NULL;
  if (identity->dx || identity->dy)
    speed = life_speed_to_string (identity->dx, identity->dy, mpz_get_ui (identity->period));
  return g_strdup_printf ("p%s %s %s", period, speed ? speed : "",
                          identity->name ? identity->name : "");
}

static void
find_behaviour (Batch *batch, Entry *entry, guint64 limit, const LifeJob *job)
{
  LifeLibraryItem *item = entry->item;
  g_autoptr (LifeLoaded) loaded =
      item->size <= MAX_FILE_SIZE ? life_load_file (item->file, job, NULL) : NULL;
  g_autoptr (LifeIdentity) identity = NULL;

  if (loaded && life_cells_count (loaded->pattern->cells) <= MAX_POPULATION)
    identity = life_identify (loaded->pattern, limit, job, NULL);
  if (identity && identity->gave_up_after == 0)
    add (batch,
         (Finding){ item, NULL, life_identity_describe (identity), make_keywords (identity) });
  else if (!identity || limit == MAX_GENERATIONS)
    add (batch, (Finding){ item, .behaviour = g_strdup ("") });
  else
    return;
  entry->known = LIFE_KNOWN_BEHAVIOUR;
}

static void
find_behaviours (Batch *batch, GArray *entries, guint64 limit, const LifeJob *job)
{
  for (guint i = 0; i < entries->len && life_job_check (job, NULL); i++)
    if (g_array_index (entries, Entry, i).known < LIFE_KNOWN_BEHAVIOUR)
      find_behaviour (batch, &g_array_index (entries, Entry, i), limit, job);
  send (batch, limit == MAX_GENERATIONS);
}

static int
compare_sizes (gconstpointer a, gconstpointer b)
{
  const goffset m = ((const Entry *) a)->item->size, n = ((const Entry *) b)->item->size;

  return (m > n) - (m < n);
}

static void
obey (LifeWorker *worker, gpointer order, gpointer *state, GCancellable *cancellable)
{
  const LifeJob job = { cancellable, MEMORY, .threads = 1 };
  Batch batch = { worker, g_ptr_array_new_with_free_func (finding_free), g_get_monotonic_time () };
  GArray *entries = order;

  for (guint i = 0; i < entries->len && life_job_check (&job, NULL); i++)
    {
      const Entry *entry = &g_array_index (entries, Entry, i);
      g_autoptr (LifeLoaded) loaded =
          entry->known < LIFE_KNOWN_NOTES ? life_peek_file (entry->item->file, &job, NULL) : NULL;

      if (loaded)
        add (&batch, (Finding){ entry->item, life_pattern_ref (loaded->pattern) });
    }
  send (&batch, FALSE);

  g_array_sort (entries, compare_sizes);
  find_behaviours (&batch, entries, FIRST_GENERATIONS, &job);
  find_behaviours (&batch, entries, MAX_GENERATIONS, &job);
}

LifeWorker *
life_index_new (LifeReplyFunc receive, gpointer owner)
{
  static const LifeWorkerClass class = { obey, (GDestroyNotify) g_array_unref, reply_free };

  return life_worker_new (&class, receive, owner);
}

void
life_index_apply (const LifeIndexReply *reply)
{
  for (guint i = 0; i < reply->findings->len; i++)
    {
      const Finding *finding = reply->findings->pdata[i];

      if (finding->notes)
        life_library_item_set_notes (finding->item, finding->notes);
      else
        life_library_item_set_behaviour (finding->item, finding->behaviour, finding->keywords);
    }
}
