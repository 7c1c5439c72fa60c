/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/help/life-markdown.h"

typedef struct
{
  GtkBox *column;
  GRegex *span, *item;
  GCallback link_cb;
  gpointer data;
} Layout;

static char *to_markup (const GRegex *span, const char *escaped);

static gboolean
replace_span (const GMatchInfo *match, GString *markup, gpointer data)
{
  g_autofree char *mark = g_match_info_fetch (match, 1);
  g_autofree char *text = g_match_info_fetch (match, 2);
  g_autofree char *target = g_match_info_fetch (match, 3);
  g_autofree char *inner = *mark == '`' ? NULL : to_markup (g_match_info_get_regex (match), text);

  if (*mark == '`')
    g_string_append_printf (
        markup, "<span face='monospace' size='92%%' insert_hyphens='false'>%s</span>", text);
  else if (*mark == '[')
    g_string_append_printf (markup, "<a href='%s'>%s</a>", target, inner);
  else
    g_string_append_printf (markup, mark[1] ? "<b>%s</b>" : "<i>%s</i>", inner);
  return FALSE;
}

static char *
to_markup (const GRegex *span, const char *escaped)
{
  return g_regex_replace_eval (span, escaped, -1, 0, 0, replace_span, NULL, NULL);
}

static GtkWidget *
label_new (const char *text, const char *style)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                       PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "yalign", 0.0, "css-classes",
                       (const char *[]){ style, NULL }, NULL);
}

static GtkWidget *
prose_new (const Layout *self, const char *text, const char *style)
{
  g_autofree char *escaped = g_strdelimit (g_strstrip (g_markup_escape_text (text, -1)), "\n", ' ');
  g_auto (GStrv) words = g_regex_split_simple (" +", escaped, 0, 0);
  g_autofree char *line = g_strjoinv (" ", words);
  g_autofree char *markup = to_markup (self->span, line);
  GtkWidget *label = label_new (NULL, style);

  gtk_label_set_markup (GTK_LABEL (label), markup);
  g_signal_connect_swapped (label, "activate-link", self->link_cb, self->data);
  return label;
}

static void
add_heading (const Layout *self, const char *block)
{
  static const char *const styles[] = { "title-1", "title-2", "title-4" };
  const gsize depth = strspn (block, "#");
  GtkWidget *label =
      prose_new (self, block + depth, styles[MIN (depth, G_N_ELEMENTS (styles)) - 1]);
  g_autofree char *anchor = g_ascii_strdown (gtk_label_get_text (GTK_LABEL (label)), -1);

  gtk_widget_set_name (label, g_strdelimit (anchor, " ", '-'));
  gtk_box_append (self->column, label);
}

static void
add_list (const Layout *self, const char *block)
{
  g_auto (GStrv) parts = g_regex_split (self->item, block, 0);

  for (char **part = parts + 1; part[0] && part[1]; part += 2)
    {
      GtkBox *row = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 9));

      gtk_box_append (row,
                      g_object_new (GTK_TYPE_LABEL, "label", **part == '-' ? "•" : *part, "yalign",
                                    0.0, "css-classes", (const char *[]){ "body", NULL }, NULL));
      gtk_box_append (row, prose_new (self, part[1], "body"));
      gtk_box_append (self->column, GTK_WIDGET (row));
    }
}

static void
add_table (const Layout *self, const char *block)
{
  g_auto (GStrv) lines = g_strsplit (block, "\n", -1);
  GtkBox *table = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                "css-classes", (const char *[]){ "card", "table", NULL }, NULL);

  for (guint i = 0; lines[i]; i += i == 0 && lines[1] ? 2 : 1)
    {
      g_auto (GStrv) cells = g_regex_split_simple ("(?<!\\\\)\\|", lines[i], 0, 0);
      GtkBox *row = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 12, NULL);

      for (guint j = 1; j + 1 < g_strv_length (cells); j++)
        gtk_box_append (row, prose_new (self, cells[j], i == 0 ? "heading" : "body"));
      gtk_box_append (table, GTK_WIDGET (row));
    }
  gtk_box_append (self->column, GTK_WIDGET (table));
}

static void
add_blocks (const Layout *self, const char *text)
{
  g_auto (GStrv) blocks = g_strsplit (text, "\n\n", -1);

  for (char **block = blocks; *block; block++)
    if (*g_strstrip (*block) == '#')
      add_heading (self, *block);
    else if (**block == '|')
      add_table (self, *block);
    else if (g_regex_match (self->item, *block, G_REGEX_MATCH_ANCHORED, NULL))
      add_list (self, *block);
    else if (**block && **block != '!')
      gtk_box_append (self->column, prose_new (self, *block, "body"));
}

GtkWidget *
life_markdown_new (const char *text, GCallback link_cb, gpointer data)
{
  g_autoptr (GRegex) span =
      g_regex_new ("(?|(`)(.+?)`|(\\[)([^]]+)\\]\\((.+?)\\)|(\\*\\*?)(\\S.*?)\\1)", 0, 0, NULL);
  g_autoptr (GRegex) item = g_regex_new ("^ *(-|\\d+\\.) ", G_REGEX_MULTILINE, 0, NULL);
  const Layout self = { GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 12)), span, item, link_cb,
                        data };
  /* Prose and code take turns */
  g_auto (GStrv) parts = g_regex_split_simple ("^ *```.*\\n", text, G_REGEX_MULTILINE, 0);

  for (guint i = 0; parts[i]; i++)
    if (i % 2 == 0)
      add_blocks (&self, parts[i]);
    else
      {
        GtkWidget *code = label_new (g_strchomp (parts[i]), "code");

        gtk_label_set_selectable (GTK_LABEL (code), TRUE);
        gtk_box_append (self.column, code);
      }
  gtk_widget_add_css_class (GTK_WIDGET (self.column), "markdown");
  return GTK_WIDGET (self.column);
}
