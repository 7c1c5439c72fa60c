/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/inspector/life-census-view.h"

#include "analysis/census/life-names.h"
#include "commands/life-object.h"
#include "ui/common/life-actions.h"
#include "ui/common/life-card-list.h"
#include "ui/common/life-text-export.h"
#include "ui/common/life-widget-names.h"

#include <glib/gi18n.h>

/* Soups under other rules can leave thousands of kinds. The export has them all. */
#define MAX_ROWS 60
#define OBJECT_MARGIN 12

struct _LifeCensusView
{
  AdwBin parent_instance;
  LifeWorkspace *workspace;
  LifeCardList *cards; /* Of the LifeCensusRow in @census */
  GtkLabel *message, *summary, *moment, *more;

  GSignalGroup *taker_signals, *controller_signals;
  LifeCensusTaker *taker;       /* The workspace's */
  LifeCensus *census;           /* On show */
  char *lit;                    /* The key of the chosen row, which may be absent for a while */
  const LifeCensusRow *lit_row; /* That row in @census, or NULL */
  guint next_object;            /* From which to look for the next of the chosen row */
  LifeLibrary *library;
  gboolean is_naming; /* The library is reading files for the names in them */
  GtkWidget *rows, *next;
};

G_DEFINE_FINAL_TYPE (LifeCensusView, life_census_view, ADW_TYPE_BIN)

/* Tells rows apart from one census to the next. */
static char *
get_key (const LifeCensusRow *row)
{
  const gboolean untitled = !row->name && !row->apgcode && row->kind != LIFE_KIND_OTHER;
  g_autoptr (GArray) cells = untitled ? life_cells_list (row->picture, NULL) : NULL;
  GString *key = g_string_new (life_census_row_get_title (row));
  LifeRect rect;

  life_cells_get_rect (row->picture, &rect);
  for (guint i = 0; cells && i < cells->len; i++)
    {
      const LifeCell *cell = &g_array_index (cells, LifeCell, i);

      g_string_append_printf (key, " %d,%d,%d", (int) (cell->x - rect.x), (int) (cell->y - rect.y),
                              cell->state);
    }
  return g_string_free (key, FALSE);
}

static void
show_next_cb (LifeCensusView *self)
{
  const GArray *objects = self->census->objects;

  for (guint i = 0; i < objects->len; i++)
    {
      const LifeObject *object =
          &g_array_index (objects, LifeObject, self->next_object++ % objects->len);
      const LifeRect around = life_rect_grow (&object->rect, OBJECT_MARGIN);

      if (object->row == self->lit_row)
        {
          life_camera_show_rect (life_workspace_get_camera (self->workspace), &around);
          return;
        }
    }
}

static void
set_naming (LifeCensusView *self, gboolean naming)
{
  if (naming != self->is_naming)
    (naming ? life_library_begin_search : life_library_end_search) (self->library);
  self->is_naming = naming;
}

static const char *
find_other_name (LifeCensusView *self, const LifeCensusRow *row)
{
  /* All objects too large to spell out share a few codes */
  if (row->name || !row->apgcode || g_str_has_prefix (row->apgcode, "ov_")
      || !life_rule_has_names (self->census->pattern->rule))
    return NULL;
  set_naming (self, gtk_widget_get_mapped (GTK_WIDGET (self)));
  return life_library_find_name (self->library, row->apgcode);
}

static void
describe_cb (LifeCensusView *self, const LifeCensusRow *row, guint position, LifeCardItem *item)
{
  const char *title = find_other_name (self, row) ?: life_census_row_get_title (row);
  g_autoptr (LifePattern) picture =
      life_pattern_new (row->picture, self->census->pattern->rule, NULL);
  g_autofree char *detail = life_census_row_describe (row);
  g_autofree char *count = life_number_format_int ((gint64) row->count);
  g_autofree char *label = g_strdup_printf ("%s: %s", title, count);

  life_card_item_set_face (
      item, &(LifeCardFace){ picture, title, detail, count, .tooltip = row->apgcode, .label = label,
                             .description = detail, .marked = row == self->lit_row });
}

/* Also lights the objects of the chosen row. */
static void
show_rows (LifeCensusView *self)
{
  g_autoptr (GPtrArray) rows = g_ptr_array_new ();
  const gboolean was_lit = self->lit_row != NULL;

  self->lit_row = NULL;
  for (guint i = 0; self->census && i < MIN (self->census->rows->len, MAX_ROWS); i++)
    {
      LifeCensusRow *row = self->census->rows->pdata[i];
      g_autofree char *key = self->lit ? get_key (row) : NULL;

      if (key && g_str_equal (key, self->lit))
        self->lit_row = row;
      g_ptr_array_add (rows, row);
    }
  life_card_list_set_values (self->cards, rows);
  if (self->lit_row || was_lit)
    life_scene_set_highlight (life_workspace_get_scene (self->workspace),
                              self->lit_row ? self->lit_row->cells : NULL);
  gtk_widget_set_visible (self->next, self->lit_row != NULL);
}

static void
row_clicked_cb (GtkListItem *item, GtkWidget *button)
{
  LifeCensusView *self = LIFE_CENSUS_VIEW (gtk_widget_get_ancestor (button, LIFE_TYPE_CENSUS_VIEW));
  const LifeCensusRow *row =
      life_card_list_get_value (self->cards, gtk_list_item_get_position (item));

  g_free (self->lit);
  self->lit = row == self->lit_row ? NULL : get_key (row);
  show_rows (self);
}

static void
library_changed (LifeCensusView *self)
{
  if (self->census && self->is_naming)
    show_rows (self);
}

void
life_census_view_set_library (LifeCensusView *self, LifeLibrary *library)
{
  self->library = g_object_ref (library);
  life_listen (library, "notify::groups", library_changed, self);
}

static void
show_totals (LifeCensusView *self)
{
  const guint objects = self->census->objects->len;
  const guint hidden = MAX (self->census->rows->len, MAX_ROWS) - MAX_ROWS;

  life_label_take_text (self->summary, life_number_printf_int (
                                           ngettext ("%s object", "%s objects", objects), objects));
  life_label_take_text (
      self->moment, life_number_printf (_ ("At generation %s"), self->census->pattern->generation));
  life_label_take_text (
      self->more, life_number_printf_int (ngettext ("%s more kind is in the export",
                                                    "%s more kinds are in the export", hidden),
                                          hidden));
  gtk_widget_set_visible (GTK_WIDGET (self->more), hidden > 0);
}

static void
put_out_light (LifeCensusView *self)
{
  if (!self->lit)
    return;
  g_clear_pointer (&self->lit, g_free);
  show_rows (self);
}

static void
request (LifeCensusView *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    life_census_taker_request (self->taker, NULL);
  else
    put_out_light (self);
}

static void
census_changed (LifeCensusView *self)
{
  const LifeCensus *census = life_census_taker_get_census (self->taker);
  const GError *error = life_query_get_error (LIFE_QUERY (self->taker));

  /* After an edit the old rows stay until the new ones come, so that drawing does not flicker. */
  if (!census && !error)
    {
      request (self);
      return;
    }

  g_clear_pointer (&self->census, life_census_unref);
  if (census && census->population > 0)
    {
      self->census = life_census_ref (census);
      show_totals (self);
    }
  else
    gtk_label_set_text (self->message, error ? error->message : _ ("Nothing to count"));
  show_rows (self);
  life_stack_show (self->census ? self->rows : GTK_WIDGET (self->message));
}

static void
start_afresh (LifeCensusView *self)
{
  put_out_light (self);
  gtk_label_set_text (self->message, _ ("Counting…"));
  life_stack_show (self->message);
}

static void
export_cb (LifeCensusView *self)
{
  /* Translators: a file name. Keep the extension. */
  const char *name = _ ("census.csv");
  const LifeTextExport words = { _ ("Export Census"), name, _ ("Census exported"),
                                 _ ("Could Not Export the Census") };

  life_export_text (GTK_WIDGET (self), &words, life_census_to_csv (self->census));
}

static void
mapped_cb (LifeCensusView *self)
{
  const LifeCensus *census = life_census_taker_get_census (self->taker);

  if (!census
      || !life_pattern_equal (census->pattern, life_workspace_get_pattern (self->workspace)))
    start_afresh (self);
  else
    census_changed (self);
  if (life_query_get_error (LIFE_QUERY (self->taker)))
    census_changed (self);
  request (self);
}

/* In a narrow window the inspector covers the grid, and is closed to see what it has lit. The light
 * then stays until the pattern changes. */
static void
unmapped_cb (LifeCensusView *self)
{
  AdwFlap *flap = ADW_FLAP (gtk_widget_get_ancestor (GTK_WIDGET (self), ADW_TYPE_FLAP));

  life_census_taker_stop (self->taker);
  set_naming (self, FALSE);
  if (!flap || !adw_flap_get_folded (flap) || adw_flap_get_reveal_flap (flap))
    put_out_light (self);
}

static void
stop (LifeCensusView *self)
{
  if (self->workspace)
    life_census_taker_stop (self->taker);
  put_out_light (self);
}

static void
life_census_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LifeCensusView *self = LIFE_CENSUS_VIEW (object);
  LifeWorkspace *workspace = g_value_get_object (value);

  if (workspace == self->workspace)
    return;
  stop (self);
  self->taker = life_workspace_get_census_taker (workspace);
  g_signal_group_set_target (self->taker_signals, self->taker);
  g_signal_group_set_target (self->controller_signals, life_workspace_get_controller (workspace));
  g_set_object (&self->workspace, workspace);
  start_afresh (self);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    mapped_cb (self);
}

static void
life_census_view_dispose (GObject *object)
{
  LifeCensusView *self = LIFE_CENSUS_VIEW (object);

  stop (self);
  g_clear_object (&self->taker_signals);
  g_clear_object (&self->controller_signals);
  g_clear_object (&self->workspace);
  g_clear_object (&self->library);
  g_clear_pointer (&self->census, life_census_unref);
  adw_bin_set_child (ADW_BIN (object), NULL);
  gtk_widget_dispose_template (GTK_WIDGET (object), LIFE_TYPE_CENSUS_VIEW);
  G_OBJECT_CLASS (life_census_view_parent_class)->dispose (object);
}

static void
life_census_view_class_init (LifeCensusViewClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->set_property = life_census_view_set_property;
  G_OBJECT_CLASS (class)->dispose = life_census_view_dispose;
  g_object_class_install_property (G_OBJECT_CLASS (class), 1, life_param_spec_workspace ());
  gtk_widget_class_set_template_from_resource (widget_class, LIFE_APP_PATH "/life-census-view.ui");
  gtk_widget_class_bind_template_child (widget_class, LifeCensusView, rows);
  gtk_widget_class_bind_template_child (widget_class, LifeCensusView, cards);
  gtk_widget_class_bind_template_child (widget_class, LifeCensusView, message);
  gtk_widget_class_bind_template_child (widget_class, LifeCensusView, summary);
  gtk_widget_class_bind_template_child (widget_class, LifeCensusView, moment);
  gtk_widget_class_bind_template_child (widget_class, LifeCensusView, more);
  gtk_widget_class_bind_template_child (widget_class, LifeCensusView, next);
  gtk_widget_class_bind_template_callback (widget_class, describe_cb);
  gtk_widget_class_bind_template_callback (widget_class, row_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, show_next_cb);
  gtk_widget_class_bind_template_callback (widget_class, export_cb);
}

static void
life_census_view_init (LifeCensusView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->taker_signals = g_signal_group_new (LIFE_TYPE_CENSUS_TAKER);
  g_signal_group_connect_swapped (self->taker_signals, "notify::result",
                                  G_CALLBACK (census_changed), self);
  self->controller_signals = g_signal_group_new (LIFE_TYPE_CONTROLLER);
  g_signal_group_connect_swapped (self->controller_signals, "moved", G_CALLBACK (request), self);
  g_signal_group_connect_swapped (self->controller_signals, "replaced", G_CALLBACK (start_afresh),
                                  self);
  g_signal_connect_after (self, "map", G_CALLBACK (mapped_cb), NULL);
  g_signal_connect (self, "unmap", G_CALLBACK (unmapped_cb), NULL);
}
