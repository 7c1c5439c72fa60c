/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A store is a folder of ordinary pattern files, and an index that names them:
 *
 *   [Work]
 *   Version=2
 *   Edits=5be1c0de.rle;0a77f3d1.rle;   Where the run began, then where it was edited
 *   Gaps=false;true;                   For each: edits just before it were left out
 *   Present=9d0c44e2.rle               What was on show,
 *   Base=1                             and the edit, from 0, that it follows from by the rule alone
 *   Modified=true                      Or false, if it had only been run
 *   Scratch=false                      It is an untouched Random fill or paste
 *   Borrowed=false                     Its notes are those of a library pattern
 *   Source=Snark                       The name of the library pattern that it was made from
 *   File=file:///...                   The document's file, if it has one,
 *   ETag=...                           how that was when last opened or saved,
 *   FileGeneration=0                   the generation that it holds,
 *   SharesFile=false                   and whether it holds other patterns too
 *
 * Later releases must go on reading this; keys that are not known are ignored. Version 1 had no
 * Version key, and only Edits, Present, Modified, File and ETag.
 *
 * New files get new names and the index is replaced last, so a kill or a power cut at any moment
 * leaves a whole set. A lock on the folder, which ends with the process, tells work in use from
 * work left behind. */

#include "config.h"

#include "model/document/life-recovery-store.h"

#include "commands/life-document-origin.h"
#include "core/life-error.h"
#include "formats/life-file-error.h"
#include "formats/life-format.h"
#include "model/document/life-file-name.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#define INDEX "work.ini"
/* In work that was set aside. Release 1.1 did not write it, and gave up on some that can be read.
 */
#define TRIED "tried"
#define GROUP "Work"
#define VERSION 2
/* Version 1 left out the edits beyond these limits, and did not say so. */
#define VERSION_1_EDITS 200
#define VERSION_1_CELLS (1 << 23)
/* Seconds after which a folder with no index is no longer being made. */
#define ABANDONED_AFTER 3600

struct _LifeRecoveryStore
{
  char *folder; /* NULL until there is one */
  int lock;
  GHashTable *files; /* From each pattern that the index names, to its file's name */
};

LifeWork *
life_work_new (void)
{
  LifeWork *work = g_new0 (LifeWork, 1);

  mpz_init (work->file_generation);
  return work;
}

void
life_work_free (LifeWork *work)
{
  g_clear_pointer (&work->milestones, g_array_unref);
  mpz_clear (work->file_generation);
  g_clear_pointer (&work->present, life_pattern_unref);
  g_free (work->uri);
  g_free (work->etag);
  g_free (work->source);
  g_free (work);
}

/* @id may be NULL. */
static char *
get_path (const char *kind, const char *id)
{
  return g_build_filename (g_get_user_state_dir (), GETTEXT_PACKAGE, kind, id, NULL);
}

/* The descriptor that holds the lock, or -1. */
static int
lock_folder (const char *folder, GError **error)
{
  const int lock = g_open (folder, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC, 0);

  if (lock >= 0 && flock (lock, LOCK_EX | LOCK_NB) == 0)
    return lock;
  life_file_fail_with_errno (error, folder);
  if (lock >= 0)
    close (lock);
  return -1;
}

static int
compare_ids (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

static GHashTable *
files_new (void)
{
  return g_hash_table_new_full (NULL, NULL, (GDestroyNotify) life_pattern_unref, g_free);
}

static gboolean
is_named (gpointer pattern, gpointer its_name, gpointer name)
{
  return g_str_equal (its_name, name);
}

/* Removes what the index does not name, and the folder too if that leaves it empty. */
static gboolean
sweep (const char *folder, int lock, GHashTable *files)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;

  while (dir && (name = g_dir_read_name (dir)))
    if (!g_str_equal (name, INDEX) && !g_hash_table_find (files, is_named, (gpointer) name))
      unlinkat (lock, name, 0);
  return g_rmdir (folder) == 0;
}

static gboolean
holds_work (const char *folder, int lock)
{
  g_autoptr (GHashTable) nothing = files_new ();
  GStatBuf status;

  if (faccessat (lock, INDEX, F_OK, 0) == 0 || errno != ENOENT)
    return TRUE;
  if (fstat (lock, &status) == 0 && time (NULL) - status.st_mtime > ABANDONED_AFTER)
    sweep (folder, lock, nothing);
  return FALSE;
}

static void
bring_back_untried (const char *root)
{
  g_autofree char *aside = get_path ("unreadable", NULL);
  g_autoptr (GDir) dir = g_dir_open (aside, 0, NULL);
  const char *id;

  while (dir && (id = g_dir_read_name (dir)))
    {
      g_autofree char *from = g_build_filename (aside, id, NULL);
      g_autofree char *to = g_build_filename (root, id, NULL);
      g_autofree char *index = g_build_filename (from, INDEX, NULL);
      g_autofree char *mark = g_build_filename (from, TRIED, NULL);

      if (g_file_test (index, G_FILE_TEST_EXISTS) && !g_file_test (mark, G_FILE_TEST_EXISTS)
          && g_mkdir_with_parents (root, 0700) == 0)
        g_rename (from, to);
    }
}

GStrv
life_recovery_store_list (void)
{
  g_autofree char *root = get_path ("unsaved", NULL);
  g_autoptr (GDir) dir = NULL;
  GPtrArray *ids = g_ptr_array_new ();
  const char *id;

  bring_back_untried (root);
  dir = g_dir_open (root, 0, NULL);
  while (dir && (id = g_dir_read_name (dir)))
    {
      g_autofree char *folder = g_build_filename (root, id, NULL);
      const int lock = lock_folder (folder, NULL);

      if (lock < 0)
        continue;
      if (holds_work (folder, lock))
        g_ptr_array_add (ids, g_strdup (id));
      close (lock);
    }
  g_ptr_array_sort (ids, compare_ids);
  g_ptr_array_add (ids, NULL);
  return (GStrv) g_ptr_array_free (ids, FALSE);
}

LifeRecoveryStore *
life_recovery_store_new (void)
{
  LifeRecoveryStore *self = g_new0 (LifeRecoveryStore, 1);

  self->files = files_new ();
  return self;
}

static void
let_go (LifeRecoveryStore *self)
{
  if (self->folder)
    close (self->lock);
  g_clear_pointer (&self->folder, g_free);
  g_hash_table_remove_all (self->files);
}

void
life_recovery_store_free (LifeRecoveryStore *self)
{
  let_go (self);
  g_hash_table_unref (self->files);
  g_free (self);
}

static gboolean
hold (LifeRecoveryStore *self, const char *folder, GError **error)
{
  const int lock = lock_folder (folder, error);

  if (lock < 0)
    return FALSE;
  let_go (self);
  self->lock = lock;
  self->folder = g_strdup (folder);
  return TRUE;
}

static gboolean
make_folder (LifeRecoveryStore *self, GError **error)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();
  g_autofree char *id = g_date_time_format (now, "%Y-%m-%d-%H%M%S-%f-XXXXXX");
  g_autofree char *root = get_path ("unsaved", NULL);
  g_autofree char *folder = get_path ("unsaved", id);

  if (g_mkdir_with_parents (root, 0700) != 0 || !g_mkdtemp (folder))
    return life_file_fail_with_errno (error, root);
  return hold (self, folder, error);
}

/* Writes @pattern unless a file holds it already. Returns the name, which it puts in @files. */
static const char *
write_pattern (LifeRecoveryStore *self, const LifePattern *pattern, GHashTable *files,
               const LifeJob *job, GError **error)
{
  const char *old_name = g_hash_table_lookup (self->files, pattern);
  g_autofree char *name = NULL;

  if (g_hash_table_contains (files, pattern))
    return g_hash_table_lookup (files, pattern);
  if (old_name && faccessat (self->lock, old_name, F_OK, 0) == 0)
    name = g_strdup (old_name);
  else
    {
      g_autoptr (GFile) file = NULL;

      name = g_strdup_printf ("%08x%s", g_random_int (), life_file_choose_extension (pattern));
      file = g_file_new_build_filename (self->folder, name, NULL);
      if (!life_save_file (pattern, file, NULL, NULL, job, error))
        return NULL;
    }
  g_hash_table_insert (files, life_pattern_ref (pattern), g_steal_pointer (&name));
  return g_hash_table_lookup (files, pattern);
}

static LifeMilestone *
milestone_at (const LifeWork *work, guint index)
{
  return &g_array_index (work->milestones, LifeMilestone, index);
}

static void
write_source (GKeyFile *index, const LifeWork *work)
{
  g_autofree char *generation = life_number_to_digits (work->file_generation);

  g_key_file_set_boolean (index, GROUP, "Modified", work->modified);
  g_key_file_set_boolean (index, GROUP, "Scratch", work->scratch);
  g_key_file_set_boolean (index, GROUP, "Borrowed", work->borrowed);
  if (!work->uri)
    return;
  g_key_file_set_string (index, GROUP, "File", work->uri);
  if (work->source)
    g_key_file_set_string (index, GROUP, "Source", work->source);
  if (work->etag)
    g_key_file_set_string (index, GROUP, "ETag", work->etag);
  g_key_file_set_string (index, GROUP, "FileGeneration", generation);
  g_key_file_set_boolean (index, GROUP, "SharesFile", work->shares_file);
}

static gboolean
write_work (LifeRecoveryStore *self, const LifeWork *work, GHashTable *files, const LifeJob *job,
            GError **error)
{
  g_autofree char *index_path = g_build_filename (self->folder, INDEX, NULL);
  const guint n_edits = work->milestones->len;
  g_autofree const char **edits = g_new (const char *, n_edits);
  g_autofree gboolean *gaps = g_new (gboolean, n_edits);
  const char *present = write_pattern (self, work->present, files, job, error);
  g_autoptr (GKeyFile) index = g_key_file_new ();
  g_autofree char *text = NULL;

  if (!present)
    return FALSE;
  for (guint i = 0; i < n_edits; i++)
    {
      gaps[i] = milestone_at (work, i)->follows_gap;
      edits[i] = write_pattern (self, milestone_at (work, i)->pattern, files, job, error);
      if (!edits[i])
        return FALSE;
    }

  g_key_file_set_integer (index, GROUP, "Version", VERSION);
  g_key_file_set_string_list (index, GROUP, "Edits", edits, n_edits);
  g_key_file_set_boolean_list (index, GROUP, "Gaps", gaps, n_edits);
  g_key_file_set_string (index, GROUP, "Present", present);
  g_key_file_set_integer (index, GROUP, "Base", (int) work->base);
  write_source (index, work);
  text = g_key_file_to_data (index, NULL, NULL);
  return g_file_set_contents_full (index_path, text, -1,
                                   G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                   0600, error);
}

static void
keep_only_document (LifeWork *work)
{
  g_autoptr (GArray) milestones = g_steal_pointer (&work->milestones);
  g_autoptr (LifePattern) document = life_pattern_with_notes_of (
      g_array_index (milestones, LifeMilestone, milestones->len - 1).pattern, work->present);

  work->milestones = life_milestones_new ();
  life_milestones_append (work->milestones, document, FALSE);
  life_pattern_set (&work->present, document);
  work->base = 0;
}

/* Only edits are worth a file of any size. What a run or Random made can be made again. */
static gboolean
write_work_or_document (LifeRecoveryStore *self, LifeWork *work, GHashTable *files,
                        const LifeJob *job, GError **error)
{
  const LifePattern *document = milestone_at (work, work->milestones->len - 1)->pattern;
  LifeJob unlimited = *job;
  g_autoptr (GError) cause = NULL;

  unlimited.any_file_size = work->modified && !work->scratch;
  if (!write_pattern (self, document, files, &unlimited, error))
    return FALSE;
  if (write_work (self, work, files, job, &cause))
    return TRUE;
  if (cause->domain != LIFE_ERROR)
    {
      g_propagate_error (error, g_steal_pointer (&cause));
      return FALSE;
    }
  keep_only_document (work);
  return write_work (self, work, files, &unlimited, error);
}

gboolean
life_recovery_store_write (LifeRecoveryStore *self, LifeWork *work, const LifeJob *job,
                           GError **error)
{
  g_autoptr (GHashTable) files = files_new ();
  gboolean written;

  /* A folder that was cleaned away is made again. */
  if ((!self->folder || !g_file_test (self->folder, G_FILE_TEST_IS_DIR))
      && !make_folder (self, error))
    return FALSE;

  written = write_work_or_document (self, work, files, job, error);
  if (written)
    {
      g_hash_table_unref (self->files);
      self->files = g_steal_pointer (&files);
    }
  if (sweep (self->folder, self->lock, self->files))
    let_go (self);
  return written;
}

gboolean
life_recovery_store_remove (LifeRecoveryStore *self, GError **error)
{
  if (!self->folder)
    return TRUE;
  if (unlinkat (self->lock, INDEX, 0) != 0 && errno != ENOENT)
    return life_file_fail_with_errno (error, self->folder);
  g_hash_table_remove_all (self->files);
  sweep (self->folder, self->lock, self->files);
  let_go (self);
  return TRUE;
}

static LifePattern *
read_pattern (LifeRecoveryStore *self, const char *name, LifeRuleCache *rules, const LifeJob *job,
              GError **error)
{
  g_autoptr (GFile) file = g_file_new_build_filename (self->folder, name, NULL);
  g_autoptr (LifeLoaded) loaded = NULL;
  LifeJob unlimited = *job;

  unlimited.any_file_size = TRUE;
  loaded = life_load_file_sharing_rules (file, rules, &unlimited, error);
  if (!loaded)
    return NULL;
  g_hash_table_insert (self->files, life_pattern_ref (loaded->pattern), g_strdup (name));
  return life_pattern_ref (loaded->pattern);
}

static gboolean
check_order (const LifeWork *work, GError **error)
{
  gboolean ordered =
      work->base < work->milestones->len
      && mpz_cmp (milestone_at (work, work->base)->pattern->generation, work->present->generation)
             <= 0;

  for (guint i = 1; i < work->milestones->len; i++)
    ordered = ordered
              && mpz_cmp (milestone_at (work, i - 1)->pattern->generation,
                          milestone_at (work, i)->pattern->generation)
                     < 0;
  return ordered || life_refuse (error, _ ("Its generations are out of order"));
}

/* Version 1 kept the first edit, the one that the present follows from, and the latest. Wherever
 * it may have left some out between those, a gap keeps the slider from inventing a past. */
static void
migrate_version_1 (LifeWork *work, guint n_left_out)
{
  const guint n_edits = work->milestones->len;
  double cells = 0, largest = 0;

  for (guint i = 0; i < n_edits; i++)
    {
      const LifePattern *edit = milestone_at (work, i)->pattern;

      if (mpz_cmp (edit->generation, work->present->generation) <= 0)
        work->base = n_left_out + i;
      if (i == 0)
        mpz_set (work->file_generation, edit->generation);
      else
        cells += (double) life_cells_count (edit->cells);
      largest = MAX (largest, (double) life_cells_count (edit->cells));
    }
  if (n_edits <= VERSION_1_EDITS && cells + 2 * largest <= VERSION_1_CELLS)
    return;
  for (guint i = 1; i < MIN (n_edits, work->base == n_left_out + 1 ? 3 : 2); i++)
    milestone_at (work, i)->follows_gap = TRUE;
}

static void
read_details (GKeyFile *index, LifeWork *work, guint n_left_out)
{
  gsize n_gaps = 0;
  g_autofree gboolean *gaps = g_key_file_get_boolean_list (index, GROUP, "Gaps", &n_gaps, NULL);
  g_autofree char *generation = g_key_file_get_string (index, GROUP, "FileGeneration", NULL);

  for (guint i = 1; i + n_left_out < n_gaps && i < work->milestones->len; i++)
    milestone_at (work, i)->follows_gap = gaps[i + n_left_out];
  work->base = g_key_file_get_integer (index, GROUP, "Base", NULL);
  work->modified = g_key_file_get_boolean (index, GROUP, "Modified", NULL);
  work->scratch = g_key_file_get_boolean (index, GROUP, "Scratch", NULL);
  work->borrowed = g_key_file_get_boolean (index, GROUP, "Borrowed", NULL);
  work->uri = g_key_file_get_string (index, GROUP, "File", NULL);
  work->etag = g_key_file_get_string (index, GROUP, "ETag", NULL);
  work->source = g_key_file_get_string (index, GROUP, "Source", NULL);
  work->shares_file = g_key_file_get_boolean (index, GROUP, "SharesFile", NULL);
  if (generation)
    life_number_parse (generation, work->file_generation, NULL);
  if (!g_key_file_has_key (index, GROUP, "Version", NULL))
    migrate_version_1 (work, n_left_out);
}

/* From the latest back. Read from their files they share no cells, so they may no longer fit. */
static gboolean
read_edits (LifeRecoveryStore *self, LifeWork *work, GStrv names, const char *present, gsize room,
            LifeRuleCache *rules, const LifeJob *job, GError **error)
{
  LifeJob share = *job;

  for (guint i = g_strv_length (names); i-- > 0; share.memory = MAX (room, 1))
    {
      g_autoptr (GError) cause = NULL;
      LifeMilestone edit = { g_str_equal (names[i], present)
                                 ? life_pattern_ref (work->present)
                                 : read_pattern (self, names[i], rules, &share, &cause) };

      if (work->milestones->len > 0 && g_error_matches (cause, LIFE_ERROR, LIFE_ERROR_MEMORY))
        break;
      if (!edit.pattern)
        {
          g_propagate_error (error, g_steal_pointer (&cause));
          return FALSE;
        }
      room -= MIN (room, life_cells_get_size (edit.pattern->cells, NULL));
      g_array_prepend_val (work->milestones, edit);
    }
  return TRUE;
}

/* The edit that the present follows from was left out, so the run begins with the present. If the
 * present has run past later edits it cannot come first, and the edits matter more. */
static void
mend_start (LifeWork *work)
{
  if (mpz_cmp (work->present->generation, milestone_at (work, 0)->pattern->generation) >= 0)
    {
      keep_only_document (work);
      return;
    }
  milestone_at (work, 0)->follows_gap = TRUE;
  g_array_prepend_vals (work->milestones, &(LifeMilestone){ life_pattern_ref (work->present) }, 1);
  work->base = 0;
}

static LifeWork *
read_work (LifeRecoveryStore *self, gsize room, const LifeJob *job, GError **error)
{
  g_autofree char *index_path = g_build_filename (self->folder, INDEX, NULL);
  g_autoptr (GKeyFile) index = g_key_file_new ();
  g_autoptr (LifeWork) work = life_work_new ();
  g_autoptr (LifeRuleCache) rules = life_rule_cache_new ();
  g_autofree char *present = NULL;
  g_auto (GStrv) edits = NULL;
  guint n_left_out;

  if (g_key_file_load_from_file (index, index_path, G_KEY_FILE_NONE, error))
    edits = g_key_file_get_string_list (index, GROUP, "Edits", NULL, error);
  present = edits ? g_key_file_get_string (index, GROUP, "Present", error) : NULL;
  work->present = present ? read_pattern (self, present, rules, job, error) : NULL;
  if (!work->present)
    return NULL;

  work->milestones = life_milestones_new ();
  if (!read_edits (self, work, edits, present, room, rules, job, error))
    return NULL;
  n_left_out = g_strv_length (edits) - work->milestones->len;
  read_details (index, work, n_left_out);
  if (work->base < n_left_out)
    mend_start (work);
  else
    work->base -= n_left_out;
  return check_order (work, error) ? g_steal_pointer (&work) : NULL;
}

static void
set_aside (LifeRecoveryStore *self, const char *id, const GError *cause, GError **error)
{
  g_autofree char *root = get_path ("unreadable", NULL);
  g_autofree char *aside = get_path ("unreadable", id);
  g_autofree char *mark = g_build_filename (self->folder, TRIED, NULL);
  const gboolean moved = g_file_set_contents (mark, "", 0, NULL)
                         && g_mkdir_with_parents (root, 0700) == 0
                         && g_rename (self->folder, aside) == 0;
  g_autofree char *place = g_filename_display_name (moved ? aside : self->folder);

  g_set_error (error, cause->domain, cause->code,
               _ ("Unsaved work could not be read, and has been left in %s. %s"), place,
               cause->message);
}

LifeWork *
life_recovery_store_read (LifeRecoveryStore *self, const char *id, gsize room, const LifeJob *job,
                          GError **error)
{
  g_autofree char *folder = get_path ("unsaved", id);
  g_autoptr (GError) cause = NULL;
  LifeWork *work;

  if (!hold (self, folder, error))
    return NULL;
  work = read_work (self, room, job, &cause);
  if (work && life_job_check (job, NULL))
    return work;

  g_clear_pointer (&work, life_work_free);
  if (g_error_matches (cause, LIFE_ERROR, LIFE_ERROR_MEMORY))
    g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_LIMIT,
                         _ ("There is not enough memory for it now. It is kept, and comes back at "
                            "a launch with fewer tabs or a larger memory budget."));
  else if (life_job_check (job, error))
    set_aside (self, id, cause, error);
  let_go (self);
  return NULL;
}
