/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Saving a page's document, with every question and error on the way. Both calls finish with TRUE
 * if it was saved, or for the second, if the user let it go. @callback may be NULL. */
#pragma once

#include "ui/page/life-page.h"

void life_save_page_async (LifePage *page, gboolean save_as, GAsyncReadyCallback callback,
                           gpointer data);
/* @reason, a sentence for the question, may be NULL. */
void life_ask_to_save_async (LifePage *page, const char *reason, GAsyncReadyCallback callback,
                             gpointer data);
gboolean life_saving_finish (GAsyncResult *result);
