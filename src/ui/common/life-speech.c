/* SPDX-License-Identifier: GPL-3.0-or-later */

/* GTK 4.8 cannot announce anything, but a screen reader speaks a new description of whatever has
 * the focus. So the words become that description, until the focus moves. They wait a moment, since
 * the focus often moves just after, which would cut them off. */

#include "ui/common/life-speech.h"

#define KEY "life-speech"
#define DELAY_MS 250
#define GREETING_MS 800
#define MAX_LENGTH 4000

typedef struct
{
  GtkWindow *window;
  GString *words;
  guint timeout, greeting;
  GtkWidget *speaker; /* The widget that has the last words as its description, or NULL */
} Speech;

static void
speech_free (gpointer data)
{
  Speech *self = data;

  g_clear_handle_id (&self->timeout, g_source_remove);
  g_clear_handle_id (&self->greeting, g_source_remove);
  g_clear_weak_pointer (&self->speaker);
  g_string_free (self->words, TRUE);
  g_free (self);
}

static void
take_back (Speech *self)
{
  if (self->speaker)
    gtk_accessible_update_property (GTK_ACCESSIBLE (self->speaker),
                                    GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "", -1);
  g_clear_weak_pointer (&self->speaker);
}

static void
speak_cb (gpointer data)
{
  Speech *self = data;
  GtkWidget *focus = gtk_window_get_focus (self->window);

  self->timeout = 0;
  if (self->words->len == 0)
    return;
  /* The same words twice would otherwise be no change. */
  take_back (self);
  /* A screen reader knows a text field by the widget around it. */
  if (GTK_IS_TEXT (focus))
    focus = gtk_widget_get_parent (focus);
  if (focus)
    gtk_accessible_update_property (GTK_ACCESSIBLE (focus), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    self->words->str, -1);
  g_set_weak_pointer (&self->speaker, focus);
  g_string_truncate (self->words, 0);
}

static Speech *
get_speech (GtkWindow *window)
{
  Speech *self = g_object_get_data (G_OBJECT (window), KEY);

  if (self)
    return self;
  self = g_new0 (Speech, 1);
  self->window = window;
  self->words = g_string_new (NULL);
  g_object_set_data_full (G_OBJECT (window), KEY, self, speech_free);
  g_signal_connect_swapped (window, "notify::focus-widget", G_CALLBACK (take_back), self);
  return self;
}

static void
greet_cb (gpointer data)
{
  Speech *self = data;
  GtkWidget *focus = gtk_window_get_focus (self->window);

  self->greeting = 0;
  /* Only the grid, where the window starts, loses nothing by this. */
  if (GTK_IS_DRAWING_AREA (focus))
    {
      gtk_window_set_focus (self->window, NULL);
      gtk_window_set_focus (self->window, focus);
    }
  if (!self->timeout)
    self->timeout = g_timeout_add_once (DELAY_MS, speak_cb, self);
}

void
life_speech_begin (GtkWindow *window)
{
  Speech *self = get_speech (window);

  self->greeting = g_timeout_add_once (GREETING_MS, greet_cb, self);
}

void
life_speak (gpointer widget, const char *text)
{
  GtkRoot *window = gtk_widget_get_root (widget);
  Speech *self = GTK_IS_WINDOW (window) && *text ? get_speech (GTK_WINDOW (window)) : NULL;

  if (!self || strstr (self->words->str, text) || self->words->len > MAX_LENGTH)
    return;
  if (self->words->len > 0)
    g_string_append (self->words,
                     strchr (".!?:", self->words->str[self->words->len - 1]) ? " " : ". ");
  g_string_append (self->words, text);
  if (!self->timeout && !self->greeting)
    self->timeout = g_timeout_add_once (DELAY_MS, speak_cb, self);
}

void
life_speak_instead (gpointer widget, const char *text)
{
  GtkRoot *window = gtk_widget_get_root (widget);

  if (GTK_IS_WINDOW (window))
    g_string_truncate (get_speech (GTK_WINDOW (window))->words, 0);
  life_speak (widget, text);
}

gboolean
life_speech_is_waiting (gpointer widget)
{
  GtkRoot *window = gtk_widget_get_root (widget);

  return GTK_IS_WINDOW (window) && get_speech (GTK_WINDOW (window))->words->len > 0;
}

void
life_speak_labels (GtkWidget *widget)
{
  if (!gtk_widget_get_visible (widget) || GTK_IS_BUTTON (widget))
    return;
  if (GTK_IS_LABEL (widget))
    life_speak (widget, gtk_label_get_text (GTK_LABEL (widget)));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    life_speak_labels (child);
}
