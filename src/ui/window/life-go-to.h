/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A popover that asks for a number or two, or a few words. */

#pragma once

#include "model/life-workspace.h"

#include <gtk/gtk.h>

typedef enum
{
  LIFE_GO_TO_GENERATION,
  LIFE_GO_TO_COMPARISON,
  LIFE_GO_TO_TEXT,
  LIFE_GO_TO_LABEL,
  LIFE_GO_TO_POSITION,
  LIFE_GO_TO_PASTE_POSITION,
  LIFE_GO_TO_STEP,
} LifeGoToKind;

#define LIFE_TYPE_GO_TO (life_go_to_get_type ())
G_DECLARE_FINAL_TYPE (LifeGoTo, life_go_to, LIFE, GO_TO, GtkPopover)

GtkWidget *life_go_to_new (LifeWorkspace *workspace, LifeGoToKind kind);

/* Copies all its digits, and says so in a toast. */
void life_copy_number (GtkWidget *widget, mpz_srcptr number);
