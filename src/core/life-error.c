/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/life-error.h"

G_DEFINE_QUARK (life - error - quark, life_error)
