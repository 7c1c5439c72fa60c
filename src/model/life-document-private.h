/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What recovery needs of a document. */

#pragma once

#include "model/life-document.h"

/* That of the file when it was last opened or saved; or NULL. */
const char *life_document_get_etag (LifeDocument *self);
/* Whether the generation on show is other than the one that was opened or saved. */
gboolean life_document_has_moved (LifeDocument *self);
/* Loads @pattern into the model as the content of @file. @file and @etag may be NULL. */
void life_document_adopt (LifeDocument *self, const LifePattern *pattern, GFile *file,
                          const char *etag);
/* Declares the state on show to be saved or not, whatever edits led to it. */
void life_document_set_modified (LifeDocument *self, gboolean modified);
