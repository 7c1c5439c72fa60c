/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/help/life-markdown.h"

#include "ui/common/life-widget-names.h"

#include <md4c.h>

typedef struct
{
  GtkBox *column;
  GtkBox *table, *row; /* Being filled, or NULL. A row is of a table or of a list. */
  GString *markup;     /* The text since the last label */
  GSList *numbers;     /* Of the next item in each open list, innermost first; 0 for a bullet */
  GtkPicture *picture; /* The one whose words are being read, or NULL */
  GCallback link_cb;
  gpointer data;
} Layout;

char *
life_markdown_make_anchor (const char *heading)
{
  GString *anchor = g_string_new (NULL);

  for (const char *c = heading; *c; c++)
    if (g_ascii_isalnum (*c) || *c == ' ' || *c == '-')
      g_string_append_c (anchor, *c == ' ' ? '-' : g_ascii_tolower (*c));
  return g_string_free (anchor, FALSE);
}

static GtkBox *
add_box (GtkBox *parent, GtkOrientation orientation, int spacing)
{
  GtkWidget *box = gtk_box_new (orientation, spacing);

  gtk_box_append (parent, box);
  return GTK_BOX (box);
}

/* Makes a label of the text so far. Its widget name is its anchor if it is a heading. */
static void
add_label (Layout *self, const char *style)
{
  GtkLabel *label =
      g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "xalign", 0.0,
                    "yalign", 0.0, "css-classes", (const char *[]){ style, NULL }, NULL);

  gtk_label_set_markup (label, g_strchomp (self->markup->str));
  gtk_label_set_selectable (label, g_str_equal (style, "code"));
  if (g_str_has_prefix (style, "title"))
    {
      g_autofree char *anchor = life_markdown_make_anchor (gtk_label_get_text (label));

      gtk_widget_set_name (GTK_WIDGET (label), anchor);
    }
  g_signal_connect_swapped (label, "activate-link", self->link_cb, self->data);
  gtk_box_append (self->row ?: self->column, GTK_WIDGET (label));
  g_string_truncate (self->markup, 0);
  if (!self->table)
    self->row = NULL;
}

static void
end_paragraph (Layout *self)
{
  if (self->markup->len > 0)
    add_label (self, "body");
}

static void
begin_item (Layout *self)
{
  const guint number = GPOINTER_TO_UINT (self->numbers->data);
  g_autofree char *mark = number ? g_strdup_printf ("%u.", number) : g_strdup ("•");

  self->numbers->data = GUINT_TO_POINTER (number ? number + 1 : 0);
  self->row = add_box (self->column, GTK_ORIENTATION_HORIZONTAL, 9);
  gtk_box_append (self->row, g_object_new (GTK_TYPE_LABEL, "label", mark, "yalign", 0.0,
                                           "css-classes", (const char *[]){ "body", NULL }, NULL));
}

static int
enter_block (MD_BLOCKTYPE type, void *detail, void *data)
{
  Layout *self = data;

  /* The text of a list's item has no paragraph around it, so the next block ends it */
  end_paragraph (self);
  if (type == MD_BLOCK_UL || type == MD_BLOCK_OL)
    self->numbers = g_slist_prepend (
        self->numbers,
        GUINT_TO_POINTER (type == MD_BLOCK_OL ? ((MD_BLOCK_OL_DETAIL *) detail)->start : 0));
  else if (type == MD_BLOCK_LI)
    begin_item (self);
  else if (type == MD_BLOCK_TABLE)
    {
      self->table = add_box (self->column, GTK_ORIENTATION_VERTICAL, 0);
      gtk_widget_add_css_class (GTK_WIDGET (self->table), "card");
      gtk_widget_add_css_class (GTK_WIDGET (self->table), "table");
    }
  else if (type == MD_BLOCK_TR)
    {
      self->row = add_box (self->table, GTK_ORIENTATION_HORIZONTAL, 12);
      gtk_box_set_homogeneous (self->row, TRUE);
    }
  return 0;
}

static int
leave_block (MD_BLOCKTYPE type, void *detail, void *data)
{
  static const char *const titles[] = { "title-1", "title-2", "title-4" };
  Layout *self = data;

  if (type == MD_BLOCK_H)
    add_label (self,
               titles[MIN (((MD_BLOCK_H_DETAIL *) detail)->level, G_N_ELEMENTS (titles)) - 1]);
  else if (type == MD_BLOCK_CODE)
    add_label (self, "code");
  else if (type == MD_BLOCK_TH || type == MD_BLOCK_TD)
    add_label (self, type == MD_BLOCK_TH ? "heading" : "body");
  else if (type == MD_BLOCK_TABLE)
    self->table = self->row = NULL;
  else if (type == MD_BLOCK_UL || type == MD_BLOCK_OL)
    self->numbers = g_slist_delete_link (self->numbers, self->numbers);
  else
    end_paragraph (self);
  return 0;
}

static int
add_text (MD_TEXTTYPE type, const char *text, MD_SIZE size, void *data)
{
  Layout *self = data;
  g_autofree char *escaped = g_markup_escape_text (text, size);
  g_autofree char *plain = g_strndup (text, size);

  if (self->picture)
    life_set_accessible_name (self->picture, plain);
  else
    g_string_append (self->markup, type == MD_TEXT_SOFTBR ? " " : escaped);
  return 0;
}

static const struct
{
  const char *open, *close;
} tags[] = {
  [MD_SPAN_EM] = { "<i>", "</i>" },
  [MD_SPAN_STRONG] = { "<b>", "</b>" },
  [MD_SPAN_A] = { "<a href='", "</a>" },
  [MD_SPAN_CODE] = { "<span face='monospace' size='92%' insert_hyphens='false'>", "</span>" },
};

static void
decode_cb (GtkPicture *picture, const char *path)
{
  if (!gtk_picture_get_paintable (picture))
    gtk_picture_set_resource (picture, path);
}

/* It is decoded only once it is shown, since that takes as long as a frame. */
static void
add_picture (Layout *self, const MD_ATTRIBUTE *source)
{
  self->picture = GTK_PICTURE (gtk_picture_new ());
  g_signal_connect_data (
      self->picture, "map", G_CALLBACK (decode_cb),
      g_strdup_printf (LIFE_APP_PATH "/docs/%.*s", (int) source->size, source->text),
      (GClosureNotify) (GCallback) g_free, 0);
  gtk_box_append (self->column, GTK_WIDGET (self->picture));
}

static int
enter_span (MD_SPANTYPE type, void *detail, void *data)
{
  Layout *self = data;

  if (type == MD_SPAN_IMG)
    add_picture (self, &((MD_SPAN_IMG_DETAIL *) detail)->src);
  if (self->picture)
    return 0;
  g_string_append (self->markup, tags[type].open);
  if (type == MD_SPAN_A)
    {
      const MD_ATTRIBUTE *target = &((MD_SPAN_A_DETAIL *) detail)->href;

      add_text (MD_TEXT_NORMAL, target->text ?: "", target->size, self);
      g_string_append (self->markup, "'>");
    }
  return 0;
}

static int
leave_span (MD_SPANTYPE type, void *detail, void *data)
{
  Layout *self = data;

  if (!self->picture)
    g_string_append (self->markup, tags[type].close);
  if (type == MD_SPAN_IMG)
    self->picture = NULL;
  return 0;
}

GtkWidget *
life_markdown_new (const char *text, GCallback link_cb, gpointer data)
{
  static const MD_PARSER parser = {
    0, MD_FLAG_TABLES | MD_FLAG_NOHTML, enter_block, leave_block, enter_span, leave_span, add_text
  };
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 12);
  g_autoptr (GString) markup = g_string_new (NULL);

  md_parse (text, strlen (text), &parser,
            &(Layout){ GTK_BOX (column), .markup = markup, .link_cb = link_cb, .data = data });
  gtk_widget_add_css_class (column, "markdown");
  return column;
}
