/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The instruction sets that each *-kernel.c file is compiled for. */

#pragma once

#include <glib.h>

typedef enum
{
  LIFE_ISA_BEST,
  LIFE_ISA_PORTABLE,
  LIFE_ISA_AVX2,
  LIFE_ISA_AVX512,
} LifeIsa;

#define LIFE_N_ISAS 4

/* Whether this processor can run it. */
gboolean life_isa_is_available (LifeIsa isa);
/* @isa itself, or for LIFE_ISA_BEST the widest one available. */
LifeIsa life_isa_resolve (LifeIsa isa);
const char *life_isa_to_name (LifeIsa isa);

/* A kernel file defines `const Type LIFE_KERNEL (name)`, a table of functions. Its header says
 * LIFE_DECLARE_KERNELS (Type, name), and LIFE_PICK_KERNEL (name, isa) points to one of them. */
#ifdef __x86_64__
#define LIFE_DECLARE_KERNELS(Type, name)                                                           \
  extern const Type name##_portable, name##_avx2, name##_avx512
#define LIFE_PICK_KERNEL(name, isa)                                                                \
  ((isa) == LIFE_ISA_AVX512 ? &name##_avx512                                                       \
   : (isa) == LIFE_ISA_AVX2 ? &name##_avx2                                                         \
                            : &name##_portable)
#else
#define LIFE_DECLARE_KERNELS(Type, name) extern const Type name##_portable
#define LIFE_PICK_KERNEL(name, isa) (&name##_portable)
#endif
