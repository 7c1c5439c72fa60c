/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/kernel/life-isa.h"

#include "core/life-host.h"

gboolean
life_isa_is_available (LifeIsa isa)
{
  if (isa == LIFE_ISA_AVX2)
    return life_host_has_avx2 ();
  if (isa == LIFE_ISA_AVX512)
    return life_host_has_avx512 ();
  return isa == LIFE_ISA_BEST || isa == LIFE_ISA_PORTABLE;
}

LifeIsa
life_isa_resolve (LifeIsa isa)
{
  if (isa != LIFE_ISA_BEST)
    return isa;

  isa = LIFE_ISA_AVX512;
  while (!life_isa_is_available (isa))
    isa--;
  return isa;
}

const char *
life_isa_to_name (LifeIsa isa)
{
  static const char *const names[LIFE_N_ISAS] = { "best", "portable", "avx2", "avx512" };

  return names[isa];
}
