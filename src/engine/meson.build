engine_sources = files(
  'life-auto.c',
  'life-choice.c',
  'life-circuit.c',
  'life-cycle.c',
  'life-dense.c',
  'life-engine.c',
  'life-field-cells.c',
  'life-field-edges.c',
  'life-field.c',
  'life-fleet.c',
  'life-hash-answers.c',
  'life-hash-cells.c',
  'life-hash-pool.c',
  'life-hash-solver.c',
  'life-hash-store.c',
  'life-hashlife.c',
  'life-isa.c',
  'life-pages.c',
  'life-sheet.c',
  'life-sparse.c',
  'life-workers.c',
)

# Each of these is written once and compiled for every instruction set.
kernel_sources = files(
  'life-band-kernel.c',
  'life-circuit-kernel.c',
  'life-hash-kernel.c',
  'life-sparse-kernel.c',
)

isa_flags = {'portable': []}
if host_machine.cpu_family() == 'x86_64'
  avx2_flags = ['-mavx2', '-mbmi', '-mbmi2', '-mpopcnt']
  isa_flags += {
    'avx2': avx2_flags,
    'avx512': avx2_flags + ['-mavx512f', '-mavx512bw', '-mavx512dq', '-mavx512vl'],
  }
endif

kernels = []
foreach isa, flags : isa_flags
  kernels += static_library('life-kernels-' + isa, kernel_sources,
    c_args: flags + ['-DLIFE_BUILD_' + isa.to_upper()],
    dependencies: core_dep,
  )
endforeach

engine_dep = declare_dependency(
  link_with: static_library('life-engine', engine_sources,
    link_whole: kernels,
    dependencies: core_dep,
  ),
  dependencies: core_dep,
)
