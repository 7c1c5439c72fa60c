/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Chooses what to print, shows the pages as they will be, and hands them to GTK's own dialog. */

#pragma once

#include "ui/page/life-page.h"

/* The values of the setting "print-kind". */
typedef enum
{
  LIFE_PRINT_PATTERN,
  LIFE_PRINT_STRIP,
  LIFE_PRINT_WORKSHEET,
} LifePrintKind;

#define LIFE_TYPE_PRINT_DIALOG (life_print_dialog_get_type ())
G_DECLARE_FINAL_TYPE (LifePrintDialog, life_print_dialog, LIFE, PRINT_DIALOG, AdwWindow)

void life_print_dialog_present (LifePage *page, GSettings *settings);
