engine_sources = files(
  'dense/life-dense-layout.c',
  'dense/life-dense.c',
  'hashlife/life-byte-leaves.c',
  'hashlife/life-hash-answers.c',
  'hashlife/life-hash-cells.c',
  'hashlife/life-hash-pool.c',
  'hashlife/life-hash-schedule.c',
  'hashlife/life-hash-solver.c',
  'hashlife/life-hash-store.c',
  'hashlife/life-hash-team.c',
  'hashlife/life-hashlife.c',
  'hashlife/life-leaf-stepper.c',
  'hashlife/life-ship-lanes.c',
  'hashlife/life-stream-solver.c',
  'hashlife/life-stream-survey.c',
  'hashlife/life-stream-tables.c',
  'kernel/life-circuit.c',
  'kernel/life-isa.c',
  'kernel/life-tree-plan.c',
  'life-auto.c',
  'life-backend.c',
  'life-choice.c',
  'life-cycle.c',
  'life-drift.c',
  'life-engine.c',
  'life-pages.c',
  'life-proxy-grid.c',
  'life-short-cuts.c',
  'life-thread-pool.c',
  'range/life-range-plan.c',
  'range/life-range-tiles.c',
  'range/life-range.c',
  'sparse/life-clumps.c',
  'sparse/life-population-trace.c',
  'sparse/life-soup-runner.c',
  'sparse/life-sparse-cells.c',
  'sparse/life-sparse-edges.c',
  'sparse/life-sparse-memo.c',
  'sparse/life-sparse-ships.c',
  'sparse/life-sparse-tiles.c',
  'sparse/life-sparse.c',
  'table/life-table-tiles.c',
  'table/life-table.c',
)

# Each of these is written once and compiled for every instruction set.
kernel_sources = files(
  'dense/life-band-kernel.c',
  'hashlife/life-hash-kernel.c',
  'kernel/life-circuit-kernel.c',
  'kernel/life-tree-kernel.c',
  'range/life-range-kernel.c',
  'sparse/life-sparse-kernel.c',
)

# core/life-host.c checks that the processor has each of these.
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
    # A prefetch for writing takes a line from another core. Processors without it ignore it.
    c_args: host_machine.cpu_family() == 'x86_64' ? ['-mprfchw'] : [],
    link_whole: kernels,
    dependencies: core_dep,
  ),
  dependencies: core_dep,
)
