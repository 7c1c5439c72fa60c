/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/window/life-go-to.h"

#include "core/life-error.h"
#include "model/edit/life-exact-paste.h"
#include "render/life-lettering.h"
#include "ui/common/life-actions.h"
#include "ui/common/life-speech.h"

#include <glib/gi18n.h>

typedef struct
{
  const char *heading, *field, *verb, *examples;
  gboolean (*apply) (LifeWorkspace *workspace, const char *text, GError **error);
} Kind;

struct _LifeGoTo
{
  GtkPopover parent_instance;

  LifeWorkspace *workspace;
  const Kind *kind;

  GtkWidget *heading, *entry, *button, *examples, *problem, *copy_button;
};

G_DEFINE_FINAL_TYPE (LifeGoTo, life_go_to, GTK_TYPE_POPOVER)

static gboolean
go_to_generation (LifeWorkspace *workspace, const char *text, GError **error)
{
  LIFE_NUMBER (generation);

  if (!life_player_parse_generation (life_workspace_get_player (workspace), text, generation,
                                     error))
    return FALSE;
  life_player_jump (life_workspace_get_player (workspace), generation);
  return TRUE;
}

static gboolean
compare_with_generation (LifeWorkspace *workspace, const char *text, GError **error)
{
  g_autofree char *name = NULL;
  LIFE_NUMBER (generation);
  LIFE_NUMBER (lead);

  if (!life_player_parse_generation (life_workspace_get_player (workspace), text, generation,
                                     error))
    return FALSE;
  mpz_sub (lead, generation, life_workspace_get_pattern (workspace)->generation);

  const gboolean is_earlier = mpz_sgn (lead) < 0;

  mpz_abs (lead, lead);
  name = life_number_printf (
      is_earlier ? ngettext ("Compared with %s generation earlier",
                             "Compared with %s generations earlier", life_number_to_plural (lead))
                 : ngettext ("Compared with %s generation later",
                             "Compared with %s generations later", life_number_to_plural (lead)),
      lead);
  life_comparison_begin (life_workspace_get_comparison (workspace),
                         life_workspace_get_model (workspace), generation, name);
  return TRUE;
}

static gboolean
write_text (LifeWorkspace *workspace, const char *text, GError **error)
{
  g_autoptr (LifeCells) cells = life_cells_new_from_text (text, error);
  g_autoptr (LifePattern) piece =
      cells ? life_pattern_new (cells, life_workspace_get_pattern (workspace)->rule, NULL) : NULL;

  if (piece)
    life_cursor_float_text (life_workspace_get_cursor (workspace), piece);
  return piece != NULL;
}

static gboolean
add_label (LifeWorkspace *workspace, const char *text, GError **error)
{
  g_autofree char *words = g_strstrip (g_strdup (text));

  if (!*words)
    return life_refuse (error, "%s", _ ("Type some letters first"));
  if (g_utf8_strlen (words, -1) > LIFE_MAX_LABEL_LENGTH)
    return life_refuse (error, _ ("The text can have at most %d characters"),
                        LIFE_MAX_LABEL_LENGTH);
  life_cursor_add_label (life_workspace_get_cursor (workspace), words);
  return TRUE;
}

static gboolean
parse_position (const char *text, mpz_ptr x, mpz_ptr y, GError **error)
{
  g_autoptr (GRegex) regex =
      g_regex_new ("^\\D*?(-?\\d{1,1000})\\D+?(-?\\d{1,1000})\\D*$", G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_auto (GStrv) parts =
      g_regex_match (regex, text, 0, &match) ? g_match_info_fetch_all (match) : NULL;

  if (!parts)
    return life_refuse (error, _ ("A position is two numbers, such as 120, -45"));
  mpz_set_str (x, parts[1], 10);
  mpz_set_str (y, parts[2], 10);
  return TRUE;
}

static gboolean
go_to_position (LifeWorkspace *workspace, const char *text, GError **error)
{
  LIFE_NUMBER (x);
  LIFE_NUMBER (y);

  if (!parse_position (text, x, y, error))
    return FALSE;
  life_camera_go_to (life_workspace_get_camera (workspace), x, y);
  if (mpz_cmpabs_ui (x, LIFE_REACH) < 0 && mpz_cmpabs_ui (y, LIFE_REACH) < 0)
    life_cursor_set_cell (life_workspace_get_cursor (workspace),
                          &(LifeCell){ mpz_get_si (x), mpz_get_si (y) });
  return TRUE;
}

static gboolean
paste_at_position (LifeWorkspace *workspace, const char *text, GError **error)
{
  LIFE_NUMBER (x);
  LIFE_NUMBER (y);

  return parse_position (text, x, y, error) && life_float_at (workspace, x, y, error);
}

static gboolean
set_step (LifeWorkspace *workspace, const char *text, GError **error)
{
  LIFE_NUMBER (step);

  if (!life_number_parse (text, step, error))
    return FALSE;
  life_player_set_step (life_workspace_get_player (workspace), step);
  return TRUE;
}

static const Kind kinds[] = {
  [LIFE_GO_TO_GENERATION] = { N_ ("Go to Generation"), N_ ("Generation to go to"), N_ ("Go"),
                              N_ ("Such as 5000, 1e18 or 2^64. Use +500 to go on from here, or -20 "
                                  "to go back."),
                              go_to_generation },
  [LIFE_GO_TO_COMPARISON] = { N_ ("Compare with a Generation"), N_ ("Generation to compare with"),
                              N_ ("Compare"),
                              N_ ("Such as 0, or +30 for one period later. The two then run in "
                                  "step."),
                              compare_with_generation },
  [LIFE_GO_TO_TEXT] = { N_ ("Write Text"), N_ ("Text to write in cells"), N_ ("Write"),
                        N_ ("Place it, and then press Step Back to find its past"), write_text },
  [LIFE_GO_TO_LABEL] = { N_ ("Add a Label"), N_ ("Text of the label"), N_ ("Add"),
                         N_ ("It goes at the cell cursor, or else in the middle"), add_label },
  [LIFE_GO_TO_POSITION] = { N_ ("Go to Position"), N_ ("Column and row"), N_ ("Go"),
                            N_ ("A column and a row, such as 120, -45"), go_to_position },
  [LIFE_GO_TO_PASTE_POSITION] = { N_ ("Paste at Position"), N_ ("Column and row"), N_ ("Move"),
                                  N_ ("The column and row of its top left corner"),
                                  paste_at_position },
  [LIFE_GO_TO_STEP] = { N_ ("Step Size"), N_ ("Generations in each step"), N_ ("Set"),
                        N_ ("How many generations each step takes, such as 30 or 8^4"), set_step },
};

/* NULL shows the examples instead. */
static void
show_problem (LifeGoTo *self, const char *text)
{
  gtk_label_set_text (GTK_LABEL (self->problem), text);
  gtk_widget_set_visible (self->problem, text != NULL);
  gtk_widget_set_visible (self->examples, text == NULL);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self->entry), GTK_ACCESSIBLE_STATE_INVALID,
                               text ? GTK_ACCESSIBLE_INVALID_TRUE : GTK_ACCESSIBLE_INVALID_FALSE,
                               -1);
}

static void
changed_cb (LifeGoTo *self)
{
  show_problem (self, NULL);
}

static void
go_cb (LifeGoTo *self)
{
  g_autoptr (GError) error = NULL;

  if (self->kind->apply (self->workspace, gtk_editable_get_text (GTK_EDITABLE (self->entry)),
                         &error))
    gtk_popover_popdown (GTK_POPOVER (self));
  else
    {
      show_problem (self, error->message);
      life_speak_labels (self->problem);
    }
}

static void
copy_cb (LifeGoTo *self)
{
  gtk_popover_popdown (GTK_POPOVER (self));
  life_copy_number (GTK_WIDGET (self), life_workspace_get_pattern (self->workspace)->generation);
}

static void
life_go_to_map (GtkWidget *widget)
{
  LifeGoTo *self = LIFE_GO_TO (widget);

  GTK_WIDGET_CLASS (life_go_to_parent_class)->map (widget);
  show_problem (self, NULL);
  gtk_widget_grab_focus (self->entry);
}

static void
life_go_to_dispose (GObject *object)
{
  g_clear_object (&LIFE_GO_TO (object)->workspace);
  gtk_widget_dispose_template (GTK_WIDGET (object), LIFE_TYPE_GO_TO);
  G_OBJECT_CLASS (life_go_to_parent_class)->dispose (object);
}

static void
life_go_to_class_init (LifeGoToClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = life_go_to_dispose;
  widget_class->map = life_go_to_map;

  gtk_widget_class_set_template_from_resource (widget_class, LIFE_APP_PATH "/life-go-to.ui");
  gtk_widget_class_bind_template_child (widget_class, LifeGoTo, entry);
  gtk_widget_class_bind_template_child (widget_class, LifeGoTo, heading);
  gtk_widget_class_bind_template_child (widget_class, LifeGoTo, button);
  gtk_widget_class_bind_template_child (widget_class, LifeGoTo, copy_button);
  gtk_widget_class_bind_template_child (widget_class, LifeGoTo, examples);
  gtk_widget_class_bind_template_child (widget_class, LifeGoTo, problem);
  gtk_widget_class_bind_template_callback (widget_class, changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, go_cb);
  gtk_widget_class_bind_template_callback (widget_class, copy_cb);
}

static void
life_go_to_init (LifeGoTo *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_after (self, "closed", G_CALLBACK (life_focus_grid), NULL);
}

GtkWidget *
life_go_to_new (LifeWorkspace *workspace, LifeGoToKind kind)
{
  LifeGoTo *self = g_object_new (LIFE_TYPE_GO_TO, NULL);
  g_autofree char *step = life_number_to_digits (
      life_pacer_get_step (life_controller_get_pacer (life_workspace_get_controller (workspace))));
  LifeRect frame;

  self->workspace = g_object_ref (workspace);
  self->kind = &kinds[kind];
  gtk_label_set_text (GTK_LABEL (self->heading), _ (self->kind->heading));
  gtk_label_set_text (GTK_LABEL (self->examples), _ (self->kind->examples));
  gtk_button_set_label (GTK_BUTTON (self->button), _ (self->kind->verb));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->entry), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (self->kind->field), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  _ (self->kind->examples), -1);
  gtk_widget_set_visible (self->copy_button, kind == LIFE_GO_TO_GENERATION);
  if (kind == LIFE_GO_TO_STEP)
    {
      gtk_editable_set_text (GTK_EDITABLE (self->entry), step);
      gtk_widget_set_halign (GTK_WIDGET (self), GTK_ALIGN_END);
    }
  if (kind == LIFE_GO_TO_PASTE_POSITION
      && life_controller_get_floating (life_workspace_get_controller (workspace), &frame))
    {
      g_autofree char *corner = g_strdup_printf ("%ld, %ld", frame.x, frame.y);

      gtk_editable_set_text (GTK_EDITABLE (self->entry), corner);
    }
  return GTK_WIDGET (self);
}

void
life_copy_number (GtkWidget *widget, mpz_srcptr number)
{
  g_autofree char *digits = life_number_to_digits (number);
  g_autofree char *grouped = life_number_format (number);
  /* Translators: %s is a number. */
  g_autofree char *text = g_strdup_printf (_ ("Copied %s"), grouped);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), digits);
  life_show_toast (widget, text);
}
