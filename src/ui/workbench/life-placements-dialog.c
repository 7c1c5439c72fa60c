/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/workbench/life-placements-dialog.h"

#include "analysis/workbench/life-outcome-text.h"
#include "commands/life-object.h"
#include "model/library/life-library-search.h"
#include "ui/common/life-card.h"
#include "ui/common/life-dialogs.h"

#include <glib/gi18n.h>

/* Of a larger result, the picture shows only the part where something happened. */
#define MAX_PICTURE_SIDE 48
#define PICTURE_MARGIN 12
#define MAX_CODES 8

struct _LifePlacementsDialog
{
  AdwWindow parent_instance;
  LifeQuery *query; /* NULL once the dialog has closed, like the next two */
  LifeController *controller;
  LifeAlternatives *alternatives;
  gboolean details_differ; /* A detail that is the same on every card is left out */

  AdwWindowTitle *title;
  GtkEditable *filter;
  GtkCheckButton *turn, *survives;
  GtkDropDown *direction;
  GtkProgressBar *progress;
  LifeCardList *cards; /* Of LifePlacements */
  GtkLabel *message;
};

G_DEFINE_FINAL_TYPE (LifePlacementsDialog, life_placements_dialog, ADW_TYPE_WINDOW)

static LifePattern *
make_picture (const LifePlacements *placements)
{
  const LifeOutcome *outcome = placements->outcome;
  g_autoptr (LifeCells) cells = NULL;
  LifeRect rect, focus = { 0 };

  life_cells_get_rect (outcome->result->cells, &rect);
  if (MAX (rect.width, rect.height) <= MAX_PICTURE_SIDE)
    return life_pattern_ref (outcome->result);

  if (outcome->changes)
    focus = outcome->changes->ash;
  if (life_rect_is_empty (&focus) && outcome->changes && outcome->changes->is_machine)
    return life_pattern_ref (outcome->result);
  if (life_rect_is_empty (&focus))
    life_cells_get_rect (g_array_index (placements->ways, LifeContact, 0).piece, &focus);
  focus = life_rect_grow (&focus, PICTURE_MARGIN);
  cells = life_cells_crop (outcome->result->cells, &focus);
  return life_pattern_with_cells (outcome->result,
                                  life_cells_is_empty (cells) ? outcome->result->cells : cells);
}

static char *
count_ways (const LifePlacements *placements)
{
  const guint count = placements->ways->len;

  if (placements->from_afar == 0 || placements->from_afar == count)
    return g_strdup_printf (ngettext ("%u way", "%u ways", count), count);
  return g_strdup_printf (ngettext ("%u way, %u from afar", "%u ways, %u from afar", count), count,
                          placements->from_afar);
}

static char *
make_tooltip (const LifePlacements *placements)
{
  const LifeOutcome *outcome = placements->outcome;
  const GPtrArray *made = outcome->changes ? outcome->changes->made : NULL;
  g_autofree char *further = life_outcome_describe_further (outcome);
  GString *text = g_string_new (outcome->sentence);

  if (*further)
    g_string_append_printf (text, "\n%s", further);
  for (guint i = 0; made && i < MIN (made->len, MAX_CODES); i++)
    {
      const LifeCensusRow *row = made->pdata[i];

      if (!row->name && row->apgcode)
        g_string_append_printf (text, "\n%.80s", row->apgcode);
    }
  if (placements->needs_close_start)
    g_string_append_printf (text, "\n%s",
                            _ ("This cannot be rewound: the two would have met on the way."));
  return g_string_free (text, FALSE);
}

static void
describe_cb (LifePlacementsDialog *self, const LifePlacements *placements, guint position,
             LifeCardItem *item)
{
  const LifeOutcome *outcome = placements->outcome;
  g_autoptr (LifePattern) picture = make_picture (placements);
  g_autofree char *ways = count_ways (placements);
  g_autofree char *tooltip = make_tooltip (placements);
  const char *badge = placements->needs_close_start ? _ ("Not from afar")
                      : outcome->survives           ? _ ("Survives")
                                                    : NULL;

  life_card_item_set_gallery_face (
      item, (LifeCardFace){ picture, outcome->title,
                            self->details_differ && *outcome->detail ? outcome->detail : NULL, ways,
                            badge, tooltip, .marked = placements->needs_close_start });
}

/* What the filter looks in: the title, and the name and apgcode of all that is made. */
static char *
list_words (const LifePlacements *placements)
{
  const LifeChanges *changes = placements->outcome->changes;
  GString *words = g_string_new (placements->outcome->title);

  for (guint i = 0; changes && i < changes->made->len; i++)
    {
      const LifeCensusRow *row = changes->made->pdata[i];
      g_autofree char *name = life_census_row_put_in_words (row);

      g_string_append_printf (words, " %s %s", name, row->apgcode ?: "");
    }
  return g_string_free (words, FALSE);
}

static const char *
explain_emptiness (LifePlacementsDialog *self, guint n_found)
{
  const GError *error = life_query_get_error (self->query);

  if (error)
    return error->message;
  if (life_query_get_busy (self->query))
    return _ ("Searching…");
  if (n_found > 0)
    return _ ("No outcome lists that name or apgcode");
  if (gtk_check_button_get_active (self->survives) || gtk_drop_down_get_selected (self->direction))
    return _ ("No placement near here fits the options above");
  return _ ("The piece meets nothing near here. Move it closer, or try every orientation.");
}

/* Those whose title is just what was typed come first. */
static void
update (LifePlacementsDialog *self)
{
  const GPtrArray *found = life_query_get_result (self->query);
  const guint n_found = found ? found->len : 0;
  g_autoptr (GPtrArray) shown =
      g_ptr_array_new_with_free_func ((GDestroyNotify) life_placements_unref);
  g_auto (GStrv) terms = life_search_parse (gtk_editable_get_text (self->filter));
  g_autofree char *typed = life_search_fold (gtk_editable_get_text (self->filter));
  g_autofree char *total =
      g_strdup_printf (ngettext ("%u outcome", "%u outcomes", n_found), n_found);
  guint n_exact = 0;

  self->details_differ = n_found == 1;
  for (guint i = 0; i < n_found; i++)
    {
      const LifePlacements *placements = found->pdata[i];
      g_autofree char *words = *terms ? list_words (placements) : NULL;
      g_autofree char *folded = words ? life_search_fold (words) : NULL;
      g_autofree char *title = words ? life_search_fold (placements->outcome->title) : NULL;
      const gboolean is_exact = g_strcmp0 (title, typed) == 0 && !placements->needs_close_start;

      self->details_differ |= !g_str_equal (
          placements->outcome->detail, ((const LifePlacements *) found->pdata[0])->outcome->detail);
      if (!folded || life_search_matches ((const char *const *) terms, folded))
        g_ptr_array_insert (shown, is_exact ? (int) n_exact++ : -1,
                            life_placements_ref (placements));
    }
  life_card_list_set_values (self->cards, shown);
  g_object_set (self->message, "label", explain_emptiness (self, n_found), "visible",
                shown->len == 0, NULL);
  adw_window_title_set_subtitle (self->title, life_query_get_busy (self->query) ? _ ("Searching…")
                                              : found                           ? total
                                                                                : "");
}

static void
search (LifePlacementsDialog *self)
{
  if (!self->query)
    return;
  life_ask_placements (self->query, self->controller, gtk_check_button_get_active (self->turn),
                       gtk_check_button_get_active (self->survives),
                       gtk_drop_down_get_selected (self->direction));
  update (self);
}

static void
activated_cb (LifePlacementsDialog *self, guint index)
{
  g_autoptr (LifeAlternatives) alternatives = g_object_ref (self->alternatives);
  g_autoptr (LifePlacements) placements =
      life_placements_ref (life_card_list_get_value (self->cards, index));

  gtk_window_destroy (GTK_WINDOW (self));
  life_alternatives_place (alternatives, placements);
}

static void
take_first_cb (LifePlacementsDialog *self)
{
  if (life_card_list_get_value (self->cards, 0))
    activated_cb (self, 0);
}

/* However the dialog goes away, the search stops with it. */
static void
life_placements_dialog_unrealize (GtkWidget *widget)
{
  g_clear_object (&LIFE_PLACEMENTS_DIALOG (widget)->query);
  g_clear_object (&LIFE_PLACEMENTS_DIALOG (widget)->controller);
  g_clear_object (&LIFE_PLACEMENTS_DIALOG (widget)->alternatives);
  GTK_WIDGET_CLASS (life_placements_dialog_parent_class)->unrealize (widget);
}

static void
life_placements_dialog_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), LIFE_TYPE_PLACEMENTS_DIALOG);
  G_OBJECT_CLASS (life_placements_dialog_parent_class)->dispose (object);
}

static void
life_placements_dialog_class_init (LifePlacementsDialogClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = life_placements_dialog_dispose;
  widget_class->unrealize = life_placements_dialog_unrealize;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               LIFE_APP_PATH "/life-placements-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, LifePlacementsDialog, title);
  gtk_widget_class_bind_template_child (widget_class, LifePlacementsDialog, filter);
  gtk_widget_class_bind_template_child (widget_class, LifePlacementsDialog, turn);
  gtk_widget_class_bind_template_child (widget_class, LifePlacementsDialog, survives);
  gtk_widget_class_bind_template_child (widget_class, LifePlacementsDialog, direction);
  gtk_widget_class_bind_template_child (widget_class, LifePlacementsDialog, progress);
  gtk_widget_class_bind_template_child (widget_class, LifePlacementsDialog, cards);
  gtk_widget_class_bind_template_child (widget_class, LifePlacementsDialog, message);
  gtk_widget_class_bind_template_callback (widget_class, describe_cb);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, take_first_cb);
  gtk_widget_class_bind_template_callback (widget_class, gtk_window_close);
}

static void
life_placements_dialog_init (LifePlacementsDialog *self)
{
  g_autoptr (GtkStringList) directions = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  for (LifeDirection each = 0; each < LIFE_N_DIRECTIONS; each++)
    {
      g_autofree char *label = g_strdup_printf (_ ("Output: %s"), life_direction_describe (each));

      gtk_string_list_append (directions, each == LIFE_DIRECTION_ANY ? _ ("Any output") : label);
    }
  gtk_drop_down_set_model (self->direction, G_LIST_MODEL (directions));
}

static void
close_other (GtkWindow *parent)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (const GList *link = windows; link; link = link->next)
    if (LIFE_IS_PLACEMENTS_DIALOG (link->data)
        && gtk_window_get_transient_for (link->data) == parent)
      {
        gtk_window_destroy (link->data);
        return;
      }
}

void
life_placements_dialog_present (LifePage *page, GSettings *settings)
{
  const GSettingsBindFlags flags = G_SETTINGS_BIND_NO_SENSITIVITY;
  GtkWindow *parent = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (page)));
  LifeWorkspace *workspace = life_page_get_workspace (page);
  LifePlacementsDialog *self;

  close_other (parent);
  if (!life_controller_get_floating (life_workspace_get_controller (workspace), NULL))
    return;
  life_cursor_pin_floating (life_workspace_get_cursor (workspace));
  self = g_object_new (LIFE_TYPE_PLACEMENTS_DIALOG, NULL);
  self->query = life_query_new (life_workspace_get_budget (workspace), NULL);
  self->controller = g_object_ref (life_workspace_get_controller (workspace));
  self->alternatives = g_object_ref (life_workspace_get_alternatives (workspace));
  g_settings_bind (settings, "placements-turn", self->turn, "active", flags);
  g_settings_bind (settings, "placements-survive", self->survives, "active", flags);
  g_settings_bind (settings, "placements-direction", self->direction, "selected", flags);
  g_object_bind_property (self->query, "progress", self->progress, "fraction", G_BINDING_DEFAULT);
  life_listen (self->turn, "toggled", search, self);
  life_listen (self->survives, "toggled", search, self);
  life_listen (self->direction, "notify::selected", search, self);
  life_listen (self->query, "notify::result", update, self);
  search (self);

  /* Its answers hold only for the pattern and the piece that it was opened with. */
  life_listen (life_workspace_get_model (workspace), "notify::pattern", gtk_window_destroy, self);
  life_listen (life_workspace_get_controller (workspace), "notify::floating", gtk_window_destroy,
               self);
  life_listen (page, "unmap", gtk_window_destroy, self);
  life_dialog_fit (GTK_WINDOW (self), GTK_WIDGET (parent));
  gtk_window_present (GTK_WINDOW (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->filter));
}
