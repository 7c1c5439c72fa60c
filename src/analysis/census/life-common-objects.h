/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

typedef struct
{
  const char *apgcode;
  const char *name; /* Untranslated */
} LifeCommonObject;

/* What Life's soups most often leave behind, roughly commonest first. Ends with NULLs. */
extern const LifeCommonObject life_common_objects[];
