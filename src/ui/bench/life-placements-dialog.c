/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/bench/life-placements-dialog.h"

#include "model/inspect/life-placer.h"
#include "model/library/life-library-search.h"
#include "model/life-object.h"
#include "ui/common/life-gallery.h"
#include "ui/common/life-wrap-box.h"

#include <glib/gi18n.h>

struct _LifePlacementsDialog
{
  AdwWindow parent_instance;
  LifePlacer *placer;
  GArray *shown; /* LifePlacement, for each card */

  AdwWindowTitle *title;
  GtkEditable *filter;
  GtkCheckButton *turn, *survives;
  GtkProgressBar *progress;
  LifeGallery *gallery;
};

G_DEFINE_FINAL_TYPE (LifePlacementsDialog, life_placements_dialog, ADW_TYPE_WINDOW)

static gboolean
matches (const LifeOutcome *outcome, const char *const *terms)
{
  g_autoptr (GString) words = g_string_new (outcome->title);
  g_autofree char *folded = NULL;

  for (guint i = 0; outcome->census && i < outcome->census->rows->len; i++)
    g_string_append_printf (
        words, " %s", ((const LifeCensusRow *) outcome->census->rows->pdata[i])->apgcode ?: "");
  folded = life_search_fold (words->str);
  return life_search_matches (terms, folded);
}

static void
placement_clear (gpointer placement)
{
  life_outcome_unref (((LifePlacement *) placement)->outcome);
}

static void
fill_cb (LifePlacementsDialog *self, guint index, LifeCard *card)
{
  const LifePlacement *placement = &g_array_index (self->shown, LifePlacement, index);
  const LifeOutcome *outcome = placement->outcome;
  g_autofree char *count =
      g_strdup_printf (ngettext ("%u way", "%u ways", placement->count), placement->count);

  life_card_show (card, &(LifeCardFace){ outcome->result, outcome->title, .figures = count,
                                         .badge = outcome->survives ? _ ("Survives") : NULL });
}

static void
update (LifePlacementsDialog *self)
{
  const GArray *placements = life_placer_get_placements (self->placer);
  const GError *error = life_placer_get_error (self->placer);
  const double progress = life_placer_get_progress (self->placer);
  g_auto (GStrv) terms = life_search_parse (gtk_editable_get_text (self->filter));
  g_autofree char *total =
      g_strdup_printf (ngettext ("%u outcome", "%u outcomes", placements->len), placements->len);

  g_array_set_size (self->shown, 0);
  for (guint i = 0; i < placements->len; i++)
    {
      const LifePlacement *placement = &g_array_index (placements, LifePlacement, i);

      if (*terms && !matches (placement->outcome, (const char *const *) terms))
        continue;
      life_outcome_ref (placement->outcome);
      g_array_append_vals (self->shown, placement, 1);
    }
  life_gallery_update (
      self->gallery, self->shown->len,
      error ? error->message
      : progress < 1
          ? _ ("Searching…")
          : _ ("Nothing of the kind near here. Move the piece closer, or try every orientation."));
  adw_window_title_set_subtitle (self->title, progress < 1 ? _ ("Searching…") : total);
  gtk_progress_bar_set_fraction (self->progress, progress < 1 ? progress : 0);
}

static void
search_cb (LifePlacementsDialog *self)
{
  life_placer_search (self->placer, gtk_check_button_get_active (self->turn),
                      gtk_check_button_get_active (self->survives));
}

static void
activated_cb (LifePlacementsDialog *self, guint index)
{
  g_autoptr (LifePlacer) placer = g_object_ref (self->placer);
  g_autoptr (LifeOutcome) outcome =
      life_outcome_ref (g_array_index (self->shown, LifePlacement, index).outcome);

  gtk_window_destroy (GTK_WINDOW (self));
  life_placer_place (placer, outcome);
}

static void
take_first_cb (LifePlacementsDialog *self)
{
  if (self->shown->len > 0)
    activated_cb (self, 0);
}

/* However the dialog goes away, the search stops with it. */
static void
life_placements_dialog_unrealize (GtkWidget *widget)
{
  g_clear_object (&LIFE_PLACEMENTS_DIALOG (widget)->placer);
  GTK_WIDGET_CLASS (life_placements_dialog_parent_class)->unrealize (widget);
}

static void
life_placements_dialog_finalize (GObject *object)
{
  g_array_unref (LIFE_PLACEMENTS_DIALOG (object)->shown);
  G_OBJECT_CLASS (life_placements_dialog_parent_class)->finalize (object);
}

static void
life_placements_dialog_class_init (LifePlacementsDialogClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = life_placements_dialog_finalize;
  widget_class->unrealize = life_placements_dialog_unrealize;
  g_type_ensure (LIFE_TYPE_GALLERY);
  g_type_ensure (LIFE_TYPE_WRAP_BOX);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               LIFE_APP_PATH "/life-placements-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, LifePlacementsDialog, title);
  gtk_widget_class_bind_template_child (widget_class, LifePlacementsDialog, filter);
  gtk_widget_class_bind_template_child (widget_class, LifePlacementsDialog, turn);
  gtk_widget_class_bind_template_child (widget_class, LifePlacementsDialog, survives);
  gtk_widget_class_bind_template_child (widget_class, LifePlacementsDialog, progress);
  gtk_widget_class_bind_template_child (widget_class, LifePlacementsDialog, gallery);
  gtk_widget_class_bind_template_callback (widget_class, fill_cb);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, search_cb);
  gtk_widget_class_bind_template_callback (widget_class, activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, take_first_cb);
  gtk_widget_class_bind_template_callback (widget_class, gtk_window_close);
}

static void
life_placements_dialog_init (LifePlacementsDialog *self)
{
  self->shown = g_array_new (FALSE, FALSE, sizeof (LifePlacement));
  g_array_set_clear_func (self->shown, placement_clear);
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
life_placements_dialog_present (GtkWindow *parent, LifeEditor *editor)
{
  LifePlacementsDialog *self;

  if (!life_hand_get_floating (life_editor_get_hand (editor), NULL))
    return NULL;
  self = g_object_new (LIFE_TYPE_PLACEMENTS_DIALOG, "transient-for", parent, NULL);
  self->placer = life_placer_new (editor);
  life_listen (self->placer, "changed", update, self);
  search_cb (self);
  gtk_window_present (GTK_WINDOW (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->filter));
  return GTK_WINDOW (self);
}
